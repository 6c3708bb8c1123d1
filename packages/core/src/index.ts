export * as bugBuster from './bug-buster';
export * as daily from './daily';
export * as mastermind from './mastermind';
export * as solver from './solver';
export { randomSeed } from './random';
export type { GameError, Result, Status } from './result';
export type { SaveError } from './save-file';
export type { RulesError } from './validation';
