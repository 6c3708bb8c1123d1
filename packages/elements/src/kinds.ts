import type { PropReaders } from './attributes';
import { PROPS } from './props';

/** What sets one element apart from the others. */
export type Kind = {
  /** Each game loads by itself, so a page pays only for those that it shows. */
  load: () => Promise<{ Game: unknown; styles: string }>;
  /** The props that make `WordLock` this game, if it can be one. */
  asLock?: { puzzle: boolean };
  messages: 'mastermind' | 'bugBuster';
  props: PropReaders;
};

export const KINDS = {
  mastermind: {
    load: () => import('./games/mastermind'),
    asLock: { puzzle: false },
    messages: 'mastermind',
    props: PROPS.mastermind,
  },
  puzzle: {
    load: () => import('./games/puzzle'),
    asLock: { puzzle: true },
    messages: 'mastermind',
    props: PROPS.puzzle,
  },
  'bug-buster': {
    load: () => import('./games/bug-buster'),
    messages: 'bugBuster',
    props: PROPS['bug-buster'],
  },
  safari: { load: () => import('./games/safari'), messages: 'bugBuster', props: PROPS.safari },
} satisfies Record<string, Kind>;
