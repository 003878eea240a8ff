/** One word's neighbours, nearest first. */
export interface NeighbourList {
  ids: Uint32Array;
  scores: Float64Array;
}

/** The lists of consecutive words. A list may be empty. */
export interface NeighbourBlock extends NeighbourList {
  firstWord: number;
  /** Where each list starts, and where the last one ends. */
  starts: Uint32Array;
}

export function listAt(block: NeighbourBlock, index: number): NeighbourList {
  const [start, end] = [block.starts[index], block.starts[index + 1]];
  return { ids: block.ids.subarray(start, end), scores: block.scores.subarray(start, end) };
}

export function listsIn(block: NeighbourBlock): NeighbourList[] {
  return Array.from(block.starts.subarray(1), (_, index) => listAt(block, index));
}

/** The block is written to the start of `room`, if that is given. */
export function joinLists(firstWord: number, lists: NeighbourList[], room?: NeighbourList): NeighbourBlock {
  const starts = new Uint32Array(lists.length + 1);
  lists.forEach((list, i) => (starts[i + 1] = starts[i] + list.ids.length));
  const length = starts[lists.length];
  const ids = room?.ids.subarray(0, length) ?? new Uint32Array(length);
  const scores = room?.scores.subarray(0, length) ?? new Float64Array(length);
  lists.forEach((list, i) => {
    ids.set(list.ids, starts[i]);
    scores.set(list.scores, starts[i]);
  });
  return { firstWord, starts, ids, scores };
}
