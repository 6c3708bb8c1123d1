import { dequal } from 'dequal/lite';
import { choose, isCustom } from './choice';
import type { Kind, Values } from './kinds';

/** The query that chooses these rules on this shelf, which is a preset's name, `custom` or `seeded`. */
export function rulesQuery<Rules>(kind: Kind<Rules>, rules: unknown, shelf = 'seeded'): Values {
  const choice = Object.keys(kind.presets)
    .map((preset) => choose(kind, { ...kind.toValues(rules as Rules), preset }))
    .filter((one) => dequal(one.rules, rules))
    .sort((a, b) => Number(isCustom(a)) - Number(isCustom(b)))
    .find((one) => shelf === 'seeded' || shelf === (isCustom(one) ? 'custom' : one.preset));
  return choice ? { preset: choice.preset, ...choice.changes } : {};
}
