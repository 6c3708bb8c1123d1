import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** For a store or a solver that does not answer. */
export const troubleTable = {
  loadingSave: 'Loading your game…',
  loadFailed: 'Your saved game did not load. Check the connection.',
  stillSaving: 'Not saved yet. You can play on while it tries again.',
  /** The store no longer has the game: it was emptied, or another player has signed in. */
  saveGone: 'This game is no longer being saved. Its save was deleted, or someone else signed in.',
  startNewGame: 'Start a new game',
  /** The same in controlled mode, where only notes and hints are stored. */
  notesGone: 'Your notes and hints are no longer being saved.',
  startNewNotes: 'Start them afresh',
  solverFailed: 'Part of the game did not download. Check the connection, and try again.',
} as const;

export type TroubleMessages = TextsOf<typeof troubleTable>;

export const troubleSection: Section<TroubleMessages> = { english: compileEnglish(troubleTable) };
