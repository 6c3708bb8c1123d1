// Every prop of a component is a property of its element. One that can be written as text is an attribute too.
import type {
  BugBusterOptions,
  BugBusterPreset,
  MastermindOptions,
  MastermindPreset,
  PuzzleOptions,
  SafariOptions,
} from '@games/react';
import {
  asCount,
  asDirection,
  asJson,
  asOneOf,
  asRules,
  asSwitch,
  asText,
  asWritten,
  type Reader,
} from './attributes.ts';
import type {
  BugBusterSettings,
  MastermindSettings,
  PuzzleSettings,
  SafariSettings,
} from './settings';

/** The actions are the element's methods. */
type PropOf<Options> = Exclude<keyof Options, 'actionsRef'>;

/** How each prop is read from text, or `null` where it cannot be. One that is left out, here or in its settings, does not compile. */
type Readers<Options, Settings> =
  PropOf<Options> extends keyof Settings ? Record<keyof Settings, Reader | null> : never;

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
  storageKey: asText,
  coach: asSwitch,
  allowGiveUp: asSwitch,
  playAgain: asSwitch,
  readOnly: asSwitch,
  offerHelp: asSwitch,
  skin: asOneOf(['wood', 'plain']),
  dir: asDirection,
  ending: asWritten,
  renderEnding: null,
  messages: asJson('{"won": "You win!"}'),
  gameId: asText,
  hintsUsed: asCount,
  catalogue: null,
  storage: null,
  view: null,
  onPlay: null,
  onGiveUp: null,
  onRetry: null,
  onRestart: null,
  onMove: null,
  onRefuse: null,
  onHint: null,
  onFinish: null,
};

const pegBoard = {
  ...everyGame,
  rules: asRules(MASTERMIND_PRESETS, '{"length": 3}'),
  secret: asText,
  scrambled: asText,
  display: asOneOf(['digits', 'colors']),
  symbols: asJson('["♠", "♥", "♦"]'),
  checkNotes: asSwitch,
  onExit: null,
};

const garden = { ...everyGame, images: asJson('{"alive": "bee.png"}') };

export const PROPS = {
  mastermind: {
    ...pegBoard,
    allowUndo: asSwitch,
    trickster: asSwitch,
    confirmRepeats: asSwitch,
    onUndo: null,
  } satisfies Readers<MastermindOptions, MastermindSettings>,
  puzzle: {
    ...pegBoard,
    level: asOneOf([1, 2, 3]),
    clues: asJson('[{"guess": [6, 8, 2], "exact": 1, "misplaced": 0}]'),
  } satisfies Readers<PuzzleOptions, PuzzleSettings>,
  'bug-buster': {
    ...garden,
    rules: asRules(BUG_BUSTER_PRESETS, '{"width": 5}'),
    onExit: null,
  } satisfies Readers<BugBusterOptions, BugBusterSettings>,
  safari: {
    ...garden,
    rules: asRules([], '{"bugs": 3}'),
    defaultCoaching: asSwitch,
  } satisfies Readers<SafariOptions, SafariSettings>,
};

/** The event that each callback also fires. */
export const EVENTS = {
  onMove: 'games-move',
  onRefuse: 'games-refuse',
  onHint: 'games-hint',
  onFinish: 'games-finish',
} as const;

export const STATUS_EVENT = 'games-status';
