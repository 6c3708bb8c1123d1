import * as v from 'valibot';
import { canHop, isInside } from '../bug-buster/grid';
import { earlyEndingOf } from '../ending';
import { ok, type Result } from '../result';
import { isOver, type Chase } from '../safari/chase';
import { parseRules, presets, type Rules } from '../safari/rules';
import { toView, type View } from '../safari/view';
import { cellFrom, cellSchema, cellText, hopsFrom, hopsSchema, hopText } from './cell-text';
import { damaged, type SaveError } from './file';
import { shorten } from './preset-name';
import { earlyEnding, parseShape } from './shape';

const bugSchema = v.object({
  species: v.string(),
  start: cellSchema,
  crumb: v.optional(cellSchema),
  hops: hopsSchema,
  moves: v.array(v.union([v.literal('w'), cellSchema])),
});
const schema = v.object({
  rules: v.unknown(),
  bugs: v.pipe(v.array(bugSchema), v.nonEmpty()),
  ...earlyEnding,
});

export function writeSafari({ rules, bugs }: View): object {
  return {
    rules: shorten(presets, rules),
    bugs: bugs.map(({ species, start, crumb, hops, moves }) => ({
      species,
      start: cellText(start),
      crumb: cellText(crumb) || undefined,
      hops: hops.map(hopText),
      moves: moves.map((move) => (move === 'watch' ? 'w' : cellText(move))),
    })),
  };
}

/** Undefined for a chase that could not have happened. */
function readChase(stored: v.InferOutput<typeof bugSchema>, rules: Rules): Chase | undefined {
  const species = rules.species.find((known) => known === stored.species);
  const start = cellFrom(stored.start);
  const crumb = stored.crumb ? cellFrom(stored.crumb) : undefined;
  const hops = hopsFrom(start, stored.hops);
  const moves = stored.moves.map((move) => (move === 'w' ? ('watch' as const) : cellFrom(move)));
  if (
    !species ||
    hops.length !== moves.length + 1 ||
    !isInside(start, rules) ||
    !isInside(crumb ?? start, rules)
  )
    return undefined;
  const chase = { species, start, ...(crumb && { crumb }), hops, moves };
  const isLegal =
    hops.every(({ from, to }) => canHop(from, to, rules)) &&
    moves.every(
      (move, turn) =>
        !isOver({ hops, moves: moves.slice(0, turn) }, rules) &&
        (move === 'watch' || canHop(hops[turn]?.to ?? start, move, rules)),
    );
  return isLegal ? chase : undefined;
}

export function readSafari(input: unknown): Result<View, SaveError> {
  const shape = parseShape(schema, input);
  if (!shape.ok) return shape;
  const { bugs } = shape.value;
  const early = earlyEndingOf(shape.value);
  const parsed = parseRules(shape.value.rules);
  if (!parsed.ok) return damaged('rules');
  const rules = parsed.value;
  if (bugs.length > rules.bugs) return damaged('bugs');
  const chases = bugs.flatMap((bug) => readChase(bug, rules) ?? []);
  const ended = chases.map((chase) => isOver(chase, rules));
  if (chases.length < bugs.length || ended.slice(0, -1).includes(false)) return damaged('bugs');
  if (early ? ended.at(-1) : !ended.at(-1) || chases.length < rules.bugs) return damaged('moves');
  return ok(toView({ rules, chases, ...early }));
}
