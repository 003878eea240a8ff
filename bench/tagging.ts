// The time from raw text to grammatical counts, against the tagger's own time on the same threads.
// node scripts/runBench.js tagging THREADS TEXT.jsonl.gz...
import { once } from 'node:events';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { planBuild } from '../src/service/build/plan.js';
import { countSpace } from '../src/service/build/space.js';
import { withWork } from '../src/support/work.js';
import { readCorpus } from '../src/text/readCorpus.js';
import { markdownTable } from './markdownTable.js';
import { recordTexts } from './readText.js';
import { timed } from './timed.js';

if (isMainThread) await compare(Number(process.argv[2]), process.argv.slice(3));
else parentPort!.once('message', tagAlone);

async function compare(threads: number, paths: string[]): Promise<void> {
  const ours = await timed(() =>
    withWork({ threads }, async (work) => {
      const { segments } = await readCorpus(paths, { field: ['text'] }, work);
      await countSpace(segments, planBuild({ preset: 'dobo' }), work);
    }),
  );
  // The tagger gets its text from memory, unpacked and parsed.
  const texts = paths.flatMap(recordTexts);
  const alone = await timed(() =>
    Promise.all(
      Array.from({ length: threads }, (_, thread) => {
        const worker = new Worker(import.meta.filename);
        worker.postMessage(texts.filter((_, i) => i % threads === thread));
        return once(worker, 'exit');
      }),
    ),
  );
  const row = (name: string, wall: number, cpu: number): string[] => [name, wall.toFixed(2), cpu.toFixed(2)];
  console.log(
    markdownTable([
      [`${threads} threads`, 'wall seconds', 'CPU seconds'],
      row('wink-nlp alone: sentences, tags and lemmas', alone.wall, alone.cpu),
      row('files to bag-of-words and grammatical counts', ours.wall, ours.cpu),
      row('ratio', ours.wall / alone.wall, ours.cpu / alone.cpu),
    ]),
  );
}

function tagAlone(texts: string[]): void {
  const nlp = winkNLP(model, ['sbd', 'pos']);
  for (const text of texts) {
    const tokens = nlp.readDoc(text).tokens();
    // eslint-disable-next-line @typescript-eslint/unbound-method
    for (const property of [nlp.its.pos, nlp.its.lemma]) tokens.out(property as typeof nlp.its.pos);
  }
}
