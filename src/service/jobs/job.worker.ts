import type { Location } from '../../settings/location.js';
import { answerCalls } from '../../support/Subprocess.js';
import { openNetwork } from '../catalog/chooseNetwork.js';
import { JOB_KINDS, type JobKind, type JobRunner } from './kinds.js';

export interface JobCall {
  id: string;
  kind: JobKind;
  request: unknown;
  location: Location;
  threads?: number;
  confineTo?: string;
}

answerCalls(async ({ id, kind, request, location, threads, confineTo }: JobCall, options) => {
  const network = await openNetwork(location);
  network.job = id;
  const run: JobRunner = JOB_KINDS[kind];
  try {
    return await run(network, request as never, { ...options, threads, confineTo });
  } finally {
    await network.store.close();
  }
});
