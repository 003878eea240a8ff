import type { Resolvers } from '../schema.generated.js';
import { base } from './base.js';
import { build } from './build.js';
import { combine } from './combine.js';
import { evaluation } from './evaluation.js';
import { graph } from './graph.js';
import { jobs } from './jobs.js';
import { reprocess } from './reprocess.js';
import { runs } from './runs.js';
import { similarity } from './similarity.js';
import { sketch } from './sketch.js';
import { sweep } from './sweep.js';
import { synonyms } from './synonyms.js';
import { why } from './why.js';
import { words } from './words.js';

/** One for each file in schema/. */
export const RESOLVERS: Resolvers[] = [
  base,
  build,
  combine,
  evaluation,
  graph,
  jobs,
  reprocess,
  runs,
  similarity,
  sketch,
  sweep,
  synonyms,
  why,
  words,
];
