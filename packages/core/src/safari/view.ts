import { reachableFrom, type Cell, type Hop } from '../bug-buster/grid';
import { earlyEndingOf, type EarlyEnding } from '../ending';
import type { Status } from '../result';
import { catches, isCaught, isOver, worthOf, type Chase, type Move } from './chase';
import { BUG_WORTH, catchesToWin, type Rules } from './rules';

/** A move, and the hop that followed it. `bugNumber` counts from 1. */
export type Turn = Hop & {
  readonly bugNumber: number;
  readonly move: Move;
  readonly caught: boolean;
};

/** A bug that has been caught or has got away. */
export type Encounter = Chase & { readonly caught: boolean; readonly points: number };

/** What the player may know. */
export type View = EarlyEnding & {
  readonly rules: Rules;
  /** A safari is won by catching more than half of its bugs. */
  readonly status: Status;
  /** The points of the bugs caught so far. */
  readonly score: number;
  /** The bugs that are done with, and their species. */
  readonly bugs: readonly Encounter[];
  /** The present bug's number from 1, its cell, and the points that it is still worth. */
  readonly bugNumber: number;
  readonly bug: Cell;
  readonly worth: number;
  /** The present bug's hops, and how many they are. */
  readonly hops: readonly Hop[];
  readonly hopsSeen: number;
  /** The valid swats. Empty once the safari is over. */
  readonly reachable: readonly Cell[];
  readonly crumb?: Cell;
  /** Every move of the safari. */
  readonly history: readonly Turn[];
};

/** A safari without its seed. The last of the `chases` is the present bug. */
export type Played = EarlyEnding & {
  readonly rules: Rules;
  readonly chases: readonly Chase[];
};

function toEncounter(chase: Chase, rules: Rules): Encounter {
  const caught = isCaught(chase);
  return { ...chase, caught, points: caught ? worthOf(chase, rules) : 0 };
}

function turnsOf({ hops, moves }: Chase, index: number): Turn[] {
  return moves.map((move, turn) => {
    const hop = hops[turn + 1] as Hop;
    return { ...hop, bugNumber: index + 1, move, caught: catches(move, hop) };
  });
}

export function toView(played: Played): View {
  const { rules, chases } = played;
  const early = earlyEndingOf(played);
  const present = chases.at(-1);
  const bugs = chases
    .filter((chase) => early || isOver(chase, rules))
    .map((chase) => toEncounter(chase, rules));
  const caughtMost = bugs.filter(({ caught }) => caught).length >= catchesToWin(rules);
  const ending = caughtMost && !early ? 'won' : 'lost';
  const status = early || bugs.length === rules.bugs ? ending : 'playing';
  const hops = present?.hops ?? [];
  const bug = hops.at(-1)?.to ?? { x: 1, y: 1 };
  return {
    rules,
    status,
    score: bugs.reduce((sum, { points }) => sum + points, 0),
    bugs,
    bugNumber: Math.max(1, chases.length),
    bug,
    worth: present ? worthOf(present, rules) : BUG_WORTH,
    hops,
    hopsSeen: hops.length,
    reachable: present && status === 'playing' ? reachableFrom(bug, rules) : [],
    ...(present?.crumb && { crumb: present.crumb }),
    history: chases.flatMap(turnsOf),
    ...early,
  };
}

/**
 * The finished bugs that the player took on. The next bug is dealt as soon as one is done with, so
 * an early ending then leaves one in `bugs` that may never have been seen. Stored results depend on it.
 */
export function bugsMet(view: View): readonly Encounter[] {
  const { bugs } = view;
  return earlyEndingOf(view) && bugs.length > 1 && !bugs.at(-1)?.moves.length
    ? bugs.slice(0, -1)
    : bugs;
}
