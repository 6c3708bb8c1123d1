import * as v from 'valibot';
import { parseRules, presets, toView, type Turn, type View } from '../bug-buster';
import { canHop, isInside } from '../bug-buster/grid';
import { earlyEndingOf } from '../ending';
import { ok, type Result } from '../result';
import { cellFrom, cellSchema, cellText, hopsFrom, hopsSchema, hopText } from './cell-text';
import { damaged, type SaveError } from './file';
import { earlyEnding, parseShape } from './shape';
import { shorten } from './preset-name';

const schema = v.object({
  rules: v.unknown(),
  species: v.optional(v.string()),
  crumb: v.optional(cellSchema),
  hops: hopsSchema,
  moves: v.array(cellSchema),
  ...earlyEnding,
});

export function writeBugBuster({ rules, species, crumb, watched, history }: View): object {
  return {
    rules: shorten(presets, rules),
    species,
    crumb: cellText(crumb) || undefined,
    hops: [...watched, ...history].map(hopText),
    moves: history.map(({ pick }) => cellText(pick)),
  };
}

export function readBugBuster(input: unknown): Result<View, SaveError> {
  const shape = parseShape(schema, input);
  if (!shape.ok) return shape;
  const stored = shape.value;
  const parsed = parseRules(stored.rules);
  if (!parsed.ok) return damaged('rules');
  const rules = parsed.value;
  const species = rules.species.find((known) => known === stored.species);
  if (!species && rules.species.length) return damaged('species');

  const hops = hopsFrom(rules.start, stored.hops);
  const picks = stored.moves.map(cellFrom);
  const crumb = stored.crumb ? cellFrom(stored.crumb) : undefined;
  if (crumb && !isInside(crumb, rules)) return damaged('crumb');
  if (
    hops.length !== rules.watch + picks.length ||
    !hops.every(({ from, to }) => canHop(from, to, rules))
  )
    return damaged('hops');

  const played = { rules, species, crumb, hops, picks };
  const view = toView(played);
  const isLegal = ({ from, pick, caught }: Turn, turn: number): boolean =>
    turn < rules.maxTurns && canHop(from, pick, rules) && (!caught || turn === picks.length - 1);
  if (!view.history.every(isLegal)) return damaged('moves');
  const ending = earlyEndingOf(stored);
  if (!ending) return ok(view);
  if (view.status === 'playing') return ok(toView({ ...played, ...ending }));
  return damaged(ending.gaveUp ? 'gaveUp' : 'endReason');
}
