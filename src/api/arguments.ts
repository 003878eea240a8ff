import { parseSettings } from '../settings/parseSettings.js';
import { sliceSettings } from '../settings/query.js';

type Given<T> = { [Name in keyof T]: Exclude<T[Name], null> };

/** Arguments or an input without their nulls, which mean the same as leaving a value out. */
export function given<T extends object>(values: T | null | undefined): Given<T> {
  const kept: Partial<T> = {};
  for (const name in values) if (values[name] !== null) kept[name as keyof T] = values[name];
  return kept as Given<T>;
}

/** The part of a list that a field is asked for, once it is validated. */
export function sliceOf(args: { first: number; offset?: number }): { first: number; offset: number } {
  return parseSettings(sliceSettings, args);
}
