#!/usr/bin/env node
import { Command as Program, CommanderError } from 'commander';
import { readFileSync } from 'node:fs';
import { LexigraphError } from '../support/errors.js';
import { packagePath } from '../support/packagePath.js';
import type { Command } from './Command.js';
import { register } from './register.js';
import { printable } from './text/format.js';

/** By the heading that they have in the help. */
const COMMANDS: Record<string, Record<string, () => Promise<{ default: Command }>>> = {
  'Make a run:': {
    demo: () => import('./commands/demo.js'),
    build: () => import('./commands/build.js'),
    reprocess: () => import('./commands/reprocess.js'),
    combine: () => import('./commands/combine.js'),
  },
  'Explore words:': {
    similar: () => import('./commands/similar.js'),
    similarity: () => import('./commands/similarity.js'),
    why: () => import('./commands/why.js'),
    concordance: () => import('./commands/concordance.js'),
    senses: () => import('./commands/senses.js'),
    path: () => import('./commands/path.js'),
    graph: () => import('./commands/graph.js'),
    sketch: () => import('./commands/sketch.js'),
    difference: () => import('./commands/difference.js'),
  },
  'Synonym rules:': {
    rules: () => import('./commands/rules.js'),
    review: () => import('./commands/review.js'),
    diff: () => import('./commands/diff.js'),
    expand: () => import('./commands/expand.js'),
    export: () => import('./commands/export.js'),
  },
  'Measure quality:': {
    evaluate: () => import('./commands/evaluate.js'),
    compare: () => import('./commands/compare.js'),
    sweep: () => import('./commands/sweep.js'),
  },
  'Manage and serve:': {
    runs: () => import('./commands/runs.js'),
    use: () => import('./commands/use.js'),
    delete: () => import('./commands/delete.js'),
    prune: () => import('./commands/prune.js'),
    copy: () => import('./commands/copy.js'),
    serve: () => import('./commands/serve.js'),
    neo4j: () => import('./commands/neo4j.js'),
  },
};

const EXIT_CANCELLED = 130;

// A reader such as `head` may stop listening, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? process.exit() : fail(error)));

try {
  const manifest = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as Record<string, string>;
  const program = new Program('lexigraph')
    .description(`${manifest.description}.`)
    .version(manifest.version)
    .configureHelp({ subcommandTerm: (each) => `${each.name()} ${each.usage().replace(/^\[options] ?/, '')}` })
    .configureOutput({ outputError: () => {} })
    .commandsGroup('Help:')
    .helpCommand('help [command]', 'list the flags of a command')
    .exitOverride();
  const all = Object.entries(COMMANDS).flatMap(([group, commands]) =>
    Object.entries(commands).map(([name, load]) => ({ group, name, load })),
  );
  // Loading only the command that was asked for keeps a short one short.
  const asked = all.filter(({ name }) => name === process.argv[2]);
  for (const { group, name, load } of asked.length > 0 ? asked : all) {
    register(program.command(name).helpGroup(group), (await load()).default);
  }
  await program.parseAsync();
} catch (error) {
  fail(error as Error);
}

function fail(error: Error): void {
  // Commander has printed the help or the version.
  if (error instanceof CommanderError && /^commander\.(help|version)/.test(error.code)) {
    process.exitCode = error.exitCode;
    return;
  }
  const { code, message } = explain(error);
  process.stderr.write(`${printable(message)}\n${process.env.LEXIGRAPH_DEBUG ? `${error.stack}\n` : ''}`);
  if (process.argv.includes('--json')) process.stdout.write(`${JSON.stringify({ error: { code, message } })}\n`);
  process.exitCode = code === 'CANCELLED' ? EXIT_CANCELLED : 1;
}

function explain(error: Error): { code: string; message: string } {
  if (error instanceof LexigraphError) return error;
  if (error instanceof CommanderError) {
    const [, cause, guess] = /^error: (.*?)\.?(?:\n\(Did you mean (.*)\?\))?$/s.exec(error.message)!;
    const remedy = guess ? `did you mean ${guess}?` : '--help shows the usage.';
    return { code: 'BAD_SETTING', message: `${cause[0].toUpperCase()}${cause.slice(1)}; ${remedy}` };
  }
  return { code: 'INTERNAL', message: `Unexpected failure: ${error.message} (LEXIGRAPH_DEBUG=1 shows where).` };
}
