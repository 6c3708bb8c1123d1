// By their public names, which the build leaves alone. Bundled, a namespace's types turn into values.
export * as bugBuster from '@games/core/bug-buster';
export * as daily from '@games/core/daily';
export * as mastermind from '@games/core/mastermind';
export * as progress from '@games/core/progress';
export * as puzzle from '@games/core/puzzle';
export * as safari from '@games/core/safari';
export * as solver from '@games/core/solver';
export { randomSeed } from './random';
export type { GameError, Result, Status } from './result';
export type { SaveError } from './formats/file';
export type { RulesError } from './formats/rules';
