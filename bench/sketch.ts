// The time of a word sketch and a difference, through the library. The first call finds the code cold.
// node scripts/runBench.js sketch DATA_FOLDER [WORD OTHER_WORD]
import { Lexigraph } from '../src/index.js';
import { median } from './runLexigraph.js';
import { timed } from './timed.js';

const CALLS = 9;

const [data, word = 'the', other = 'of'] = process.argv.slice(2);
const graph = await Lexigraph.open({ data });
await graph.similar(word);
for (const [name, call] of [
  [`sketch ${word}`, () => graph.sketch(word)],
  [`difference ${word} ${other}`, () => graph.difference(word, other)],
] as const) {
  const times: number[] = [];
  while (times.length < CALLS) times.push(1e3 * (await timed<unknown>(call)).wall);
  console.log(`${name}: first ${times[0].toFixed(0)} ms, median ${median(times, Number).toFixed(0)} ms`);
}
await graph.close();
