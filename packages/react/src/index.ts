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
export type { ClassNames } from './primitives/context';
export type { Hints } from './primitives/game';

export { BugBusterBoard } from './garden/Board';
export { BugBuster, BugBusterRoot, type BugBusterProps } from './bug-buster/BugBuster';
export { BugBusterGuide } from './bug-buster/Guide';
export { BugBusterHops } from './garden/Hops';
export type { BugBusterActions, BugBusterOptions } from './bug-buster/options';
export type { BugBusterError } from './garden/options';
export type { BugImages } from './garden/stage';
export { BugBusterButton } from './bug-buster/Button';
export { BugBusterEnding } from './bug-buster/Ending';
export { BugBusterLayout } from './bug-buster/Layout';
export { BugBusterScore } from './bug-buster/Score';
export { BugBusterMenu, BugBusterStatus, BugBusterTools } from './garden/Tools';
export { useBugBusterState, type BugBusterGame } from './bug-buster/game';
export { useBugBuster } from './bug-buster/use-bug-buster';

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
export { BugBusterSafariButton } from './safari/Button';
export { BugBusterSafariEnding } from './safari/Ending';
export { BugBusterSafariBoard, BugBusterSafariLayout } from './safari/Layout';
export { BugBusterSafariScore } from './safari/Score';
export { BugBusterSafariSuspects } from './safari/Suspects';
export { useSafariState, type SafariActions, type SafariGame } from './safari/game';
export { useSafari, type SafariOptions } from './safari/use-safari';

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
export type { MastermindActions, MastermindError, MastermindOptions } from './peg-board/options';
export { MastermindButton } from './peg-board/Button';
export { MastermindEnding } from './mastermind/Ending';
export { MastermindHelp } from './peg-board/Help';
export { MastermindInstructions } from './mastermind/Instructions';
export { MastermindStatus } from './peg-board/Status';
export { MastermindMenu, MastermindTools } from './peg-board/Tools';
export { MastermindLayout, MastermindTray } from './mastermind/Tray';
export { MastermindTreasure } from './peg-board/Treasure';
export { useMastermindState, type MastermindGame } from './peg-board/game';
export { useMastermind } from './mastermind/use-mastermind';
export type { MastermindRow } from './peg-board/row';
export { useMastermindRow } from './peg-board/use-mastermind-row';
export type { PegSymbol } from './peg-board/terms';
export { MastermindPuzzle, type MastermindPuzzleProps } from './mastermind/MastermindPuzzle';
export { usePuzzle, type PuzzleError, type PuzzleOptions } from './mastermind/use-puzzle';
export { WordLock, type WordLockProps } from './mastermind/WordLock';
