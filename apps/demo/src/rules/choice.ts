import type { RulesError } from '@games/core';
import type { Kind, Values } from './kinds';

/** A preset, and the fields that differ from it. */
export type Choice<Rules> = { preset: string; changes: Values; rules: Rules; error?: RulesError };

const simplified = (name = ''): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** Reads a choice from a query or a form. Rules that are impossible give the preset, and the reason. */
export function choose<Rules>(kind: Kind<Rules>, given: Values = {}): Choice<Rules> {
  const all = Object.entries(kind.presets);
  const first = all[0] as [string, Rules];
  const [preset, base] =
    all.find(([name]) => simplified(name) === simplified(given.preset)) ?? first;
  const defaults = kind.toValues(base);
  const changes = Object.fromEntries(
    Object.entries(given).filter(
      ([name, value]) => Object.hasOwn(defaults, name) && value !== defaults[name],
    ),
  );
  const parsed = kind.parse({ ...defaults, ...changes }, base);
  return parsed.ok
    ? { preset, changes, rules: parsed.value }
    : { preset, changes: {}, rules: base, error: parsed.error };
}

export function isCustom({ changes }: Choice<unknown>): boolean {
  return Object.keys(changes).length > 0;
}
