export type { Actions, Session } from './session';
export { controlledSource, HANDLER_NAMES, whatHappened } from './sources/controlled';
export type { Host, HostAnswer, HostHandlers, Shown } from './sources/controlled';
export { isOver, type AnyView, type CommandName, type Source } from './sources/source';
export { hintStepOf } from './state';
export type { Coaching, Note } from './storage/envelope';
export type { News, Setup, State } from './store';
