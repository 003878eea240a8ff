import { expect, test, vi } from 'vitest';
import { Network } from '../../src/service/catalog/Network.js';
import { ADMIN_TOKEN, serveBuilt } from '../support/openServer.js';
import { scratchFolder } from '../support/stores.js';

const thesaurus = { name: 'kinds', text: 'cat,dog,horse\ncar,truck,van\nhat,cap' };
const EVALUATE = 'mutation($input: EvaluateInput) { evaluate(input: $input) { id } }';

test('runs are evaluated, queried and compared, and sweeps are served', async () => {
  const { ask, post, runJob, graph } = await serveBuilt({ data: scratchFolder() });
  await graph.reprocess({}, { threads: 1 });
  await graph.evaluate({ run: 'r2', thesaurus });
  const grid = {
    windows: [
      [1, 1],
      [2, 0],
    ],
    measures: ['jaccard', 'l1'],
    weights: ['frequency'],
    ratios: ['M1', [1, 0.5]],
  };
  await graph.sweep([], { thesaurus, grid }, { threads: 1 });

  const job = await runJob(EVALUATE, { input: { thesaurus: [thesaurus] } }, 'evaluations { id run { id } }');
  expect(job.evaluations).toEqual([{ id: 'e2', run: { id: 'r1' } }]);
  const { run, compare } = await ask(`{
    run { evaluations { gold headline { metric coverage { known total } known { value } all { value } }
      scores(metrics: ["P5", "InvR"], band: "rare") { metric } items(first: 1, item: "car") { item values(names: ["P5"]) { value } } } }
    compare(before: "r1", after: "r2", metric: "P5") { gold changes { metric before { known } difference { known { value } } } }
  }`);
  expect(run.evaluations).toEqual([
    {
      gold: 'kinds',
      headline: { metric: 'InvR100', coverage: { known: 2, total: 3 }, known: { value: 1.5 }, all: { value: 1 } },
      scores: [{ metric: 'P5' }, { metric: 'InvR100' }],
      items: [{ item: 'car', values: [{ value: 2 }] }],
    },
  ]);
  expect(compare.changes[0]).toEqual({ metric: 'P5', before: { known: 2 }, difference: { known: { value: 0 } } });
  const load = vi.spyOn(Network.prototype, 'load');
  expect(await ask('{ compare(before: "r1", after: "r2", metric: "P5", top: 0) { metric lost { item } } }')).toEqual({
    compare: { metric: 'P5', lost: [] },
  });
  expect(load, 'a comparison is kept').not.toHaveBeenCalled();
  expect((await post('{ compare(before: "r1", after: "r2", metric: "P0") { gold } }')).errors).toMatchObject([
    { extensions: { code: 'BAD_SETTING' } },
  ]);

  const { sweeps } =
    await ask(`{ sweeps { id finishedCases metric table(by: RATIO) { label cases } headwords { text best }
    cases(first: 1) { window { left label } measure ratios score { value } } } }`);
  expect(sweeps).toEqual([
    {
      id: 'w1',
      finishedCases: 8,
      metric: 'InvR200',
      table: [
        { label: 'M1', cases: 4 },
        { label: '1,0.5', cases: 4 },
      ],
      headwords: [
        { text: 'car', best: 1.5 },
        { text: 'cat', best: 1.5 },
      ],
      cases: [
        {
          window: { left: 1, label: '1,1 direction position sentence' },
          measure: 'jaccard',
          ratios: 'M1',
          score: { value: 1.5 },
        },
      ],
    },
  ]);
  expect((await post('{ sweep(id: "w9") { id } }')).errors[0].extensions.code).toBe('NOT_FOUND');
});

test('a client cannot name a file on the server', async () => {
  const { post, runJob } = await serveBuilt({ data: scratchFolder() });
  expect((await post(EVALUATE, { input: { pairs: 'package.json' } }, ADMIN_TOKEN)).errors[0].message).toMatch(
    /GoldFile/,
  );
  const input = { thesaurus: [thesaurus], headwords: 'package.json' };
  const { evaluations } = await runJob(EVALUATE, { input }, 'evaluations { items(knownOnly: false) { item } }');
  expect(evaluations).toEqual([{ items: [{ item: 'package.json' }] }]);
});
