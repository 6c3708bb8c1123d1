// Facts in as few words as will hold them.
import type { Fact, Step } from '@games/core/solver';
import type { Details } from '../table';
import type { Speaker } from './speaker';

type Placed = Extract<Fact, { place: number }>;

/** With a `step`, the facts are what it proves. */
type Telling = Speaker & { step?: Step; supposed?: boolean };

export const MARKS = { present: 'in', absent: 'out', at: 'here', 'not-at': 'not-here' } as const;

/** These rule the same places out for every symbol that they name. */
const SWEEPING = ['places-taken', 'row-places-known', 'other-places-known'];
const MOST_SENTENCES = 2;

export const symbolsIn = (facts: readonly Fact[]): number[] => [
  ...new Set(facts.map(({ symbol }) => symbol)),
];

const placesIn = (facts: readonly Placed[]): number[] =>
  [...new Set(facts.map(({ place }) => place))].sort();

function pegsOf(facts: readonly Fact[], { nameOf, supposed }: Telling): Details {
  const look = { mark: MARKS[facts[0]?.kind ?? 'present'], supposed };
  const pegs = symbolsIn(facts).map((symbol) => nameOf(symbol, look));
  return { pegs, peg: pegs, count: pegs.length };
}

/** The step's row that has each of these symbols in just that place. */
function rowWith(facts: readonly Placed[], { step, history }: Telling): number | undefined {
  return step?.turns.find((turn) => {
    const guess = history[turn - 1]?.guess ?? [];
    const pegs = guess.filter((symbol) => symbolsIn(facts).includes(symbol));
    return (
      pegs.length === facts.length &&
      facts.every(({ symbol, place }) => guess[place - 1] === symbol)
    );
  });
}

function placed(facts: readonly Placed[], telling: Telling): string[] {
  const { say } = telling;
  const row = facts.length > 1 && rowWith(facts, telling);
  if (row) return [say('asInRow', { ...pegsOf(facts, telling), row })];
  return facts.map((fact) => say('mustBeAt', { ...pegsOf([fact], telling), place: fact.place }));
}

function ruledOut(facts: readonly Placed[], telling: Telling): string[] {
  const { say, either, step } = telling;
  const byPlaces = new Map<string, Placed[]>();
  for (const symbol of symbolsIn(facts)) {
    const own = facts.filter((fact) => fact.symbol === symbol);
    const places = placesIn(own).join();
    byPlaces.set(places, [...(byPlaces.get(places) ?? []), ...own]);
  }
  const sentenceOf = (group: readonly Placed[]): string =>
    say(symbolsIn(group).length > 1 ? 'noneInPlace' : 'notInPlaces', {
      ...pegsOf(group, telling),
      place: either(placesIn(group)),
    });

  const row = byPlaces.size > 1 && rowWith(facts, telling);
  if (row) return [say('notAsInRow', { ...pegsOf(facts, telling), row })];
  if (step && byPlaces.size > MOST_SENTENCES) {
    const { pattern } = step.reason;
    if (SWEEPING.includes(pattern)) return [sentenceOf(facts)];
    const pegs = symbolsIn(facts).map((symbol) => telling.nameOf(symbol));
    if (pattern === 'here-or-nowhere')
      return [say('hereOrNowhere', { pegs, count: pegs.length, row: step.turns[0] ?? 0 })];
  }
  return [...byPlaces.values()].map(sentenceOf);
}

export function tellFacts(facts: readonly Fact[], telling: Telling): string {
  const { say, step } = telling;
  const [present, absent, at, notAt] = Object.keys(MARKS).map((kind) =>
    facts.filter((fact) => fact.kind === kind),
  ) as [Fact[], Fact[], Placed[], Placed[]];
  if (step?.reason.pattern === 'must-be-misplaced' && present.length && notAt.length)
    return say('inButMoved', {
      ...pegsOf([...present, ...notAt], telling),
      row: step.turns[0] ?? 0,
    });
  return [
    ...(present.length ? [say('allPresent', pegsOf(present, telling))] : []),
    ...(absent.length ? [say('allAbsent', pegsOf(absent, telling))] : []),
    ...placed(at, telling),
    ...ruledOut(notAt, telling),
  ].join(' ');
}
