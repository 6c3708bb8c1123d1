'use client';

export type { GameError, Result, Status } from '@games/core';
export type {
  Cell,
  CellOdds,
  Hop,
  Species,
  Turn as BugBusterTurn,
  PresetName as BugBusterPreset,
  Rules as BugBusterRules,
  View as BugBusterView,
} from '@games/core/bug-buster';
export type {
  Code,
  Feedback,
  Turn,
  PresetName as MastermindPreset,
  Rules as MastermindRules,
  View as MastermindView,
} from '@games/core/mastermind';
export type { GameStorage, Help, Note } from '@games/session';

export { describeError } from './describe-error';
export type { ClassNames } from './shared/part';
export type { Hints } from './shared/game';

export { BugBusterBoard } from './bug-buster/parts/Board';
export { BugBuster, BugBusterRoot, type BugBusterProps } from './bug-buster/BugBuster';
export { BugBusterGuide } from './bug-buster/parts/Guide';
export { BugBusterHops } from './bug-buster/parts/Hops';
export type { BugBusterMessages, CompleteBugBusterMessages } from './bug-buster/messages';
export type {
  BugBusterActions,
  BugBusterError,
  BugBusterOptions,
  BugImages,
} from './bug-buster/options';
export {
  BugBusterEnding,
  BugBusterScore,
  BugBusterStatus,
  BugBusterTools,
} from './bug-buster/parts/Panels';
export { useBugBuster, type BugBusterGame } from './bug-buster/use-bug-buster';

export type {
  Move as SafariMove,
  Rules as SafariRules,
  View as SafariView,
} from '@games/core/safari';
export {
  BugBusterSafari,
  BugBusterSafariRoot,
  type BugBusterSafariProps,
} from './bug-buster/safari/BugBusterSafari';
export {
  useSafari,
  type SafariActions,
  type SafariGame,
  type SafariOptions,
} from './bug-buster/safari/use-safari';

export type { Level as PuzzleLevel, View as PuzzleView } from '@games/core/puzzle';
export type {
  Fact,
  HintMove,
  Review,
  ReviewedTurn,
  SolverError,
  Suggestion,
} from '@games/core/solver';
export { useCountdown, useToday } from './shared/use-today';
export { useCoach, type Coach, type CoachOptions } from './mastermind/coach/use-coach';
export { MastermindSolver, type MastermindSolverProps } from './mastermind/solver/MastermindSolver';

export { MastermindBoard } from './mastermind/parts/Board';
export { MastermindCoach } from './mastermind/parts/Coach';
export { MastermindEntry } from './mastermind/parts/Entry';
export { MastermindKeypad } from './mastermind/parts/Keypad';
export { MastermindNotes } from './mastermind/parts/Notes';
export {
  MastermindSecretEntry,
  type MastermindSecretEntryProps,
} from './mastermind/MastermindSecretEntry';
export { Mastermind, MastermindRoot, type MastermindProps } from './mastermind/Mastermind';
export type { CompleteMastermindMessages, MastermindMessages } from './mastermind/messages';
export type { MastermindActions, MastermindError, MastermindOptions } from './mastermind/options';
export {
  MastermindEnding,
  MastermindInstructions,
  MastermindStatus,
  MastermindTools,
} from './mastermind/parts/Panels';
export { MastermindTreasure } from './mastermind/parts/Treasure';
export { useMastermind, type MastermindGame } from './mastermind/use-mastermind';
export { useMastermindRow, type MastermindRow } from './mastermind/use-mastermind-row';
export type { PegSymbol } from './mastermind/terms';
export { MastermindPuzzle, type MastermindPuzzleProps } from './mastermind/puzzle/MastermindPuzzle';
export { usePuzzle, type PuzzleError, type PuzzleOptions } from './mastermind/puzzle/use-puzzle';
