import * as z from 'zod';
import { toGexf, wordGraph } from '../../service/graph/wordGraph.js';
import { wordGraphSettings } from '../../settings/explore.js';
import { command } from '../Command.js';
import { counted } from '../text/format.js';
import { writeOutput } from '../writeOutput.js';

export default command({
  description: "write a word's neighbourhood, or the commonest words, as GEXF for Gephi",
  arguments: '[word]',
  settings: wordGraphSettings.extend({
    out: z.string().optional().describe('the GEXF file to write; standard output by default'),
  }),
  async run(invocation, [word], { out, ...settings }) {
    const graph = await wordGraph(await invocation.reader(settings.run), word, settings);
    if (out || !invocation.json) await writeOutput([await toGexf(graph)], out);
    const size = `${counted(graph.nodes.length, 'word')} and ${counted(graph.edges.length, 'edge')}`;
    if (out || invocation.json) invocation.print(graph, () => [`Wrote ${size} to ${out}.`]);
  },
});
