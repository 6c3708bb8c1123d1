import type { BugBusterPreset, MastermindPreset } from '@games/react';
import { asOneOf, asRules, asSwitch, asText, type Reader } from './attributes';

/** What sets one element apart from the others. */
export type Kind = {
  /** Each game loads by itself, so a page pays only for those that it shows. */
  load: () => Promise<{ Game: unknown; styles: string }>;
  messages: 'mastermind' | 'bugBuster';
  attributes: Record<string, Reader>;
};

// Importing the presets would put both games' rules in the first load.
const MASTERMIND_PRESETS: MastermindPreset[] = [
  'password',
  'classic',
  'bullsAndCows',
  'superMastermind',
];
const BUG_BUSTER_PRESETS: BugBusterPreset[] = ['classic', 'habits'];

const everyGame = {
  seed: asText,
  'storage-key': asText,
  coach: asSwitch,
  'allow-give-up': asSwitch,
  'play-again': asSwitch,
};

const pegBoard = {
  ...everyGame,
  rules: asRules(MASTERMIND_PRESETS, '{"length": 3}'),
  secret: asText,
  display: asOneOf(['digits', 'colors']),
};

export const KINDS = {
  mastermind: {
    load: () => import('./games/mastermind'),
    messages: 'mastermind',
    attributes: { ...pegBoard, 'allow-undo': asSwitch, trickster: asSwitch },
  },
  puzzle: {
    load: () => import('./games/puzzle'),
    messages: 'mastermind',
    attributes: { ...pegBoard, level: asOneOf([1, 2, 3]) },
  },
  'bug-buster': {
    load: () => import('./games/bug-buster'),
    messages: 'bugBuster',
    attributes: { ...everyGame, rules: asRules(BUG_BUSTER_PRESETS, '{"width": 5}') },
  },
  safari: {
    load: () => import('./games/safari'),
    messages: 'bugBuster',
    attributes: { ...everyGame, rules: asRules([], '{"bugs": 3}') },
  },
} satisfies Record<string, Kind>;
