import type { Blocks } from '../Store.js';

/** Statements under way at once. With two, one is packed while the other runs; a third gains nothing. */
export const LANES = 2;

/** Hands each item to the next free lane. After a failure it takes no more, and waits for the other lanes. */
export async function inLanes<T>(items: Blocks<T>, handle: (item: T, lane: number) => Promise<unknown>): Promise<void> {
  const shared = (async function* () {
    yield* items;
  })();
  const lanes = Array.from({ length: LANES }, async (_, lane) => {
    for await (const item of shared) await handle(item, lane);
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
