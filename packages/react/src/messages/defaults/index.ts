// English as the games read it. The build replaces each call in these files with its result.
// A bundler keeps a module whole, so texts that load at different times have files of their own.
export * from './bug-buster';
export * from './coach';
export * from './codes-left';
export * from './common';
export * from './garden-help';
export * from './guide';
export * from './help';
export * from './lock';
export * from './mastermind';
export * from './notes';
export * from './safari';
export * from './saves';
export * from './secret';
export * from './solver';
export * from './solver-errors';
