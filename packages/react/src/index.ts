'use client';

export type { GameError, Result, Status } from '@games/core';
export type {
  Cell,
  PresetName as BugBusterPreset,
  Rules as BugBusterRules,
  View as BugBusterView,
} from '@games/core/bug-buster';
export type {
  Code,
  PresetName as MastermindPreset,
  Rules as MastermindRules,
  View as MastermindView,
} from '@games/core/mastermind';

export { BugBusterBoard } from './bug-buster/Board';
export { BugBuster, BugBusterRoot, type BugBusterProps } from './bug-buster/BugBuster';
export { BugBusterGuide } from './bug-buster/Guide';
export type { BugBusterMessages } from './bug-buster/messages';
export type { BugBusterOptions, BugImages } from './bug-buster/options';
export { BugBusterEnding, BugBusterScore, BugBusterStatus } from './bug-buster/Panels';
export { useBugBuster, type BugBusterGame } from './bug-buster/use-bug-buster';

export type { Fact, Review, Suggestion } from '@games/core/solver';
export { useCoach, type Coach } from './coach/use-coach';
export { MastermindSolver, type MastermindSolverProps } from './guesser/MastermindSolver';

export { MastermindBoard } from './mastermind/Board';
export { MastermindCoach } from './mastermind/Coach';
export { MastermindEntry, MastermindKeypad } from './mastermind/Controls';
export { Mastermind, MastermindRoot, type MastermindProps } from './mastermind/Mastermind';
export type { MastermindMessages } from './mastermind/messages';
export type { MastermindOptions, PegSymbol } from './mastermind/options';
export { MastermindEnding, MastermindInstructions, MastermindStatus } from './mastermind/Panels';
export { MastermindTreasure } from './mastermind/Treasure';
export { useMastermind, type MastermindGame } from './mastermind/use-mastermind';
