// The one sentence of each named pattern, and of each clash.
import { needsCounting } from '@games/core/internal';
import type { Turn } from '@games/core/mastermind';
import type { Reason, Step } from '@games/core/solver';
import type { Details } from '../table';
import { symbolsIn } from './facts';
import type { ReasonKey, Speaker } from './speaker';

export type Supposition = Extract<Reason, { pattern: 'suppose' }>;
type Named = Exclude<Reason, Supposition>;
type Change = Extract<Named, { gone: unknown }>;
type Clash = NonNullable<Supposition['clash']>;

type Counted = {
  turn?: number;
  symbols?: readonly number[];
  places?: readonly number[];
  known?: readonly number[];
};

const NO_ROW: Turn = { guess: [], exact: 0, misplaced: 0 };

const correctIn = ({ exact, misplaced }: Turn): number => exact + misplaced;

/** A pattern's or a clash's text is under its name, in camel case. */
const keyOf = (name: string): ReasonKey =>
  name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()) as ReasonKey;

function detailsOf(
  { turn = 0, symbols = [], places = [], known = [] }: Counted,
  { proves }: Step,
  { history, nameOf, say }: Speaker,
): Details {
  const row = history[turn - 1] ?? NO_ROW;
  const length = history[0]?.guess.length ?? 0;
  const names = (list: readonly number[]): string[] => list.map((symbol) => nameOf(symbol));
  const targets = symbolsIn(proves);
  const [first] = proves;
  return {
    pegs: names(symbols),
    count: symbols.length,
    targets: names(targets),
    targetCount: targets.length,
    known: names(known),
    knownCount: known.length,
    peg: names(targets.slice(0, 1)),
    place: places[0] ?? (first && 'place' in first ? first.place : 0),
    places: say('places', { count: places.length, places }),
    length,
    row: turn,
    correct: correctIn(row),
    placed: row.exact,
    misplaced: row.misplaced,
    outsiders: length - correctIn(row),
  };
}

function fromOneRow(reason: Named, step: Step, speaker: Speaker): string {
  const { say, history, nameOf } = speaker;
  const [turn = 0] = step.turns;
  const row = history[turn - 1] ?? NO_ROW;
  const details = detailsOf({ ...reason, turn }, step, speaker);
  const [byCorrect, byPlaced, byMisplaced] = [
    { ...details, has: say('correct', { count: correctIn(row) }) },
    { ...details, has: say('placed', { count: row.exact }) },
    { ...details, has: say('misplaced', { count: row.misplaced }) },
  ];
  const owner = nameOf(row.guess[Number(details.place) - 1] ?? row.guess[0] ?? 0);
  const key = keyOf(reason.pattern);

  switch (reason.pattern) {
    case 'others-known':
      return say(details.outsiders ? key : 'allRight', byCorrect);
    case 'placed-ones-known':
    case 'rest-are-placed':
      return say(key, byPlaced);
    case 'would-spoil-two': {
      const candidates = [...reason.symbols, ...(reason.known ?? [])].map((peg) => nameOf(peg));
      return say(key, { ...byPlaced, owner, candidates });
    }
    case 'must-be-misplaced':
    case 'would-misplace-two':
      return say(key, { ...byMisplaced, owner });
    case 'cannot-be-misplaced':
    case 'must-be-placed':
    case 'copy-elsewhere':
    case 'here-or-nowhere': {
      const clause = say(row.misplaced ? 'misplacedKnown' : 'noneMisplaced', byMisplaced);
      return say(reason.pattern === 'here-or-nowhere' ? 'staysOrGoes' : key, {
        ...details,
        clause,
      });
    }
    default:
      return say(key, byCorrect);
  }
}

function detailsOfChange(reason: Change, step: Step, speaker: Speaker): Details {
  const { say, history, nameOf } = speaker;
  const [from = 0, to] = [step.turns.find((turn) => turn !== reason.turn), reason.turn];
  const [first = NO_ROW, second = NO_ROW] = [history[from - 1], history[to - 1]];
  const countOf = reason.pattern === 'swap' ? correctIn : ({ exact }: Turn): number => exact;
  const [before, after] = [countOf(first), countOf(second)];
  const change = { gain: Math.max(0, after - before), loss: Math.max(0, before - after) };
  const places = second.guess.flatMap((symbol, hole) =>
    symbol === first.guess[hole] ? [] : hole + 1,
  );
  return {
    ...detailsOf({ ...reason, places }, step, speaker),
    ...{ from, to, before, after, ...change },
    gone: reason.gone.map((symbol) => nameOf(symbol)),
    lost: (reason.lost ?? []).map((symbol) => nameOf(symbol)),
    gained: (reason.gained ?? []).map((symbol) => nameOf(symbol)),
    lostCount: reason.lost?.length ?? 0,
    goneCount: reason.gone.length,
    needed: reason.gained?.length ?? 0,
    change: say('change', change),
    has: say('correct', { count: change.loss }),
  };
}

const AFTER_COUNTING = {
  present: 'onlyTheseGain',
  absent: 'noMoreGain',
  at: 'onlyTheseMatch',
  'not-at': 'noMoreMatch',
} as const;

function fromChange(reason: Change, step: Step, speaker: Speaker): string {
  const { say } = speaker;
  const details = detailsOfChange(reason, step, speaker);
  if (needsCounting(step)) return say(AFTER_COUNTING[step.proves[0]?.kind ?? 'at'], details);
  if (reason.pattern === 'move') return say('move', details);
  if (!reason.symbols.length) return say('swapOut', details);
  return say(reason.gone.length ? 'swap' : 'swapIn', details);
}

function detailsOfSum(reason: Named, step: Step, speaker: Speaker): Details {
  const { say, history, nameOf } = speaker;
  const [turn = 0, other = 0] = step.turns;
  const [one = NO_ROW, two = NO_ROW] = [history[turn - 1], history[other - 1]];
  const sum = correctIn(one) + correctIn(two);
  const twice = reason.pattern === 'rows-overlap' ? reason.symbols : (reason.known ?? []);
  const supplied = sum - twice.length;
  const shared = [...new Set(one.guess)].filter((symbol) => two.guess.includes(symbol));
  return {
    ...detailsOf({ ...reason, turn }, step, speaker),
    ...{ other, sum, supplied, oneMore: supplied + 1, oneFewer: supplied - 1 },
    shared: shared.map((symbol) => nameOf(symbol)),
    sharedCount: shared.length,
    doubled: twice.length + 1,
    has: say('correct', { count: sum }),
    outCount: step.proves.filter(({ kind }) => kind === 'absent').length,
  };
}

/** What two rows come to, which their pattern's sentences then build on. */
export function tellCounting(step: Step, speaker: Speaker): { title: string; text: string } {
  if ('gone' in step.reason) {
    const change = detailsOfChange(step.reason, step, speaker);
    const [title, text] =
      step.reason.pattern === 'move'
        ? (['rowsDiffer', 'needsMatches'] as const)
        : (['rowsSwap', 'needsGains'] as const);
    return { title: speaker.say(title, change), text: speaker.say(text, change) };
  }
  const details = detailsOfSum(step.reason as Named, step, speaker);
  const key = step.reason.pattern === 'rows-overlap' ? 'supplyAtLeast' : 'mustSupply';
  return { title: speaker.say('rowsTotal', details), text: speaker.say(key, details) };
}

function fromSum(reason: Named, step: Step, speaker: Speaker): string {
  const { say } = speaker;
  const counts = detailsOfSum(reason, step, speaker);
  const details = { ...counts, clause: say('countsTwice', counts) };
  const hasPegs = reason.symbols.length > 0;
  if (reason.pattern === 'rows-add-up' && hasPegs) return say('rowsAddUpWith', details);
  if (reason.pattern === 'rows-fall-short' && !hasPegs) return say('rowsNeedAll', details);
  return say(keyOf(reason.pattern), details);
}

export function tellPattern(reason: Named, step: Step, speaker: Speaker): string {
  if ('gone' in reason) return fromChange(reason, step, speaker);
  return (step.turns.length > 1 ? fromSum : fromOneRow)(reason, step, speaker);
}

export function tellClash(clash: Clash, step: Step, speaker: Speaker): string {
  const { say } = speaker;
  const details = detailsOf(clash, step, speaker);
  const has = say('correct', { count: Number(details.correct) });
  return say(clash.kind ? keyOf(clash.kind) : 'noWayToFill', { ...details, has });
}
