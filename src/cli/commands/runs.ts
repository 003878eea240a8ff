import { describeRun } from '../../service/manage/describeRun.js';
import { listRuns } from '../../service/manage/runs.js';
import { command } from '../Command.js';
import { table, withCommas } from '../text/format.js';

export default command({
  description: "list a network's runs; * marks the current one",
  async run(invocation) {
    const network = await invocation.network();
    const runs = await listRuns(network);
    const rows = runs.map((run) => [
      `${run.current ? '*' : ' '} ${run.id}`,
      run.process,
      run.createdAt.slice(0, 16).replace('T', ' '),
      withCommas(run.words),
      String(run.top),
      describeRun(run),
    ]);
    invocation.print(runs, () =>
      runs.length > 0
        ? table([['  run', 'process', 'made (UTC)', 'words', 'top', 'method'], ...rows])
        : [`The network "${network.name}" has no runs. Next: ${invocation.commandLine('build', 'PATH')}`],
    );
  },
});
