import type { Command as Program } from 'commander';
import { locationSettings, type Location } from '../settings/location.js';
import { parseSettings } from '../settings/parseSettings.js';
import { workSettings } from '../settings/work.js';
import type { Command } from './Command.js';
import { flagsOf } from './flags.js';
import { Invocation } from './Invocation.js';

type Flags = Location & { json?: boolean; threads?: number; config?: string; [setting: string]: unknown };

/** Gives a subcommand of the program its flags and its action. */
export function register(subcommand: Program, command: Command): void {
  subcommand.description(command.description);
  if (command.arguments) subcommand.arguments(command.arguments);
  const ownFlags = command.settings ? flagsOf(command.settings) : [];
  ownFlags.forEach((flag) => subcommand.addOption(flag));
  if (ownFlags.some(({ negate }) => negate))
    subcommand.addHelpText('after', '\n--no- before its name turns a switch off.');

  subcommand.optionsGroup('General options:').helpOption('-h, --help', 'show this help');
  flagsOf(locationSettings).forEach((flag) => subcommand.addOption(flag));
  if (command.long) {
    flagsOf(workSettings).forEach((flag) => subcommand.addOption(flag));
    subcommand.option('--config <file>', 'a JSON file of settings; flags override it');
  }
  subcommand.option('--json', 'print the result as JSON');

  subcommand.action(async () => {
    const { config, ...flags } = subcommand.opts<Flags>();
    const file = config === undefined ? undefined : await (await import('./readConfig.js')).readConfig(config);
    const { json = false, data, network, neo4j, threads, ...settings }: Flags = { ...file?.settings, ...flags };
    const invocation = new Invocation({ data, network, neo4j }, json, parseSettings(workSettings, { threads }).threads);
    try {
      await command.run(invocation, subcommand.args.length > 0 ? subcommand.args : (file?.paths ?? []), settings);
    } finally {
      await invocation.close();
    }
  });
}
