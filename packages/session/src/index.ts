export type { Actions, Session } from './session';
export { controlledSource, HANDLER_NAMES } from './sources/controlled';
export type { Host, HostHandlers } from './sources/controlled';
export { isOver, type AnyView, type Source } from './sources/source';
export { helpOf, hintStepOf, isPending, isWaiting, type Panel } from './state';
export type { GameStorage } from './storage/adapter';
export type { Help, Note } from '@games/core/internal';
export type { News, Setup, State } from './store';
