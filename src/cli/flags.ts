import { Option } from 'commander';
import type * as z from 'zod';
import { flagName } from '../settings/parseSettings.js';

/** The command-line flags of a declaration of settings. */
export function flagsOf(settings: z.ZodObject): Option[] {
  return Object.entries(settings.shape as Record<string, z.ZodType>).flatMap(([name, setting]) => {
    const flag = flagName(name);
    const core = layers(setting).at(-1)!;
    const help = helpOf(setting, core);
    if (core.def.type === 'boolean') {
      return [new Option(flag, help), new Option(`--no-${flag.slice(2)}`).hideHelp()];
    }
    const placeholder = core.def.type === 'number' ? 'n' : 'value';
    return [new Option(`${flag} <${placeholder}>`, help).argParser((text, earlier) => parse(core, text, earlier))];
  });
}

/** The description, with the choices and the default where it does not give them itself. */
function helpOf(setting: z.ZodType, core: z.ZodType): string {
  const { description = '' } = layers(setting).find((layer) => layer.description) ?? {};
  const usual = setting.safeParse(undefined).data;
  const notes = [
    core.def.type === 'enum' && `one of ${(core as z.ZodEnum).options.join(', ')}`,
    (typeof usual === 'number' || typeof usual === 'string') && !description.includes('default') && `default: ${usual}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${description} (${notes.join('; ')})` : description;
}

/** A setting and what it wraps, down to the type that decides how its flag is read. Of a union, that is the first. */
function layers(setting: z.ZodType): z.ZodType[] {
  const def = setting.def as { innerType?: z.ZodType; out?: z.ZodType; options?: z.ZodType[] };
  const inner = def.innerType ?? def.out ?? def.options?.[0];
  const namesOrList = def.options && inner?.def.type === 'enum';
  return inner && !namesOrList ? [setting, ...layers(inner)] : [setting];
}

/** Text that does not fit the type is passed on as it is, for validation to name. */
function parse(setting: z.ZodType, text: string, earlier: unknown): unknown {
  switch (setting.def.type) {
    case 'number':
      return toNumber(text);
    case 'tuple':
      return text.split(',').map(toNumber);
    case 'array':
      return [...((earlier as unknown[] | undefined) ?? []), text];
    default:
      return text;
  }
}

function toNumber(text: string): number | string {
  return text.trim() !== '' && Number.isFinite(+text) ? +text : text;
}
