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
export type { ClassNames } from './primitives/part';
export type { Hints } from './primitives/game';

export { BugBusterBoard } from './bug-buster/parts/Board';
export { BugBuster, BugBusterRoot, type BugBusterProps } from './bug-buster/BugBuster';
export { BugBusterGuide } from './bug-buster/parts/Guide';
export { BugBusterHops } from './bug-buster/parts/Hops';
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
} from './safari/BugBusterSafari';
export {
  useSafari,
  type SafariActions,
  type SafariGame,
  type SafariOptions,
} from './safari/use-safari';

export type { Level as PuzzleLevel, View as PuzzleView } from '@games/core/puzzle';
export type {
  Fact,
  HintMove,
  Review,
  ReviewedTurn,
  SolverError,
  Suggestion,
} from '@games/core/solver';
export { useCountdown, useToday } from './primitives/use-today';
export { useCoach, type Coach, type CoachOptions } from './coach/use-coach';
export { MastermindSolver, type MastermindSolverProps } from './solver/MastermindSolver';

export { MastermindBoard } from './peg-board/Board';
export { MastermindCoach } from './mastermind/Coach';
export { MastermindEntry } from './peg-board/Entry';
export { MastermindKeypad } from './peg-board/Keypad';
export { MastermindNotes } from './peg-board/Notes';
export {
  MastermindSecretEntry,
  type MastermindSecretEntryProps,
} from './secret-entry/MastermindSecretEntry';
export { Mastermind, MastermindRoot, type MastermindProps } from './mastermind/Mastermind';
export type {
  BugBusterMessages,
  CompleteBugBusterMessages,
  CompleteMastermindMessages,
  MastermindMessages,
} from './messages/ready-made';
export type { MastermindActions, MastermindError, MastermindOptions } from './mastermind/options';
export {
  MastermindEnding,
  MastermindInstructions,
  MastermindStatus,
  MastermindTools,
} from './peg-board/Panels';
export { MastermindTreasure } from './peg-board/Treasure';
export { useMastermind, type MastermindGame } from './mastermind/use-mastermind';
export { useMastermindRow, type MastermindRow } from './peg-board/use-mastermind-row';
export type { PegSymbol } from './peg-board/terms';
export { MastermindPuzzle, type MastermindPuzzleProps } from './mastermind/MastermindPuzzle';
export { usePuzzle, type PuzzleError, type PuzzleOptions } from './mastermind/use-puzzle';
