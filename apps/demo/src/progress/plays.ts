// Tells whether two boards or results are the same game.
import { writeResult } from '@games/core/daily';
import { readProgress, type FinishedGame, type Progress } from '@games/core/progress';
import { fingerprint } from './fingerprint';

/** `line` is shared by the games that follow from one first deal, and `round` counts them. */
export type Board = Progress & { line?: string; round: number; retries: number };

export function readBoard(text?: string | null): Board | undefined {
  const read = readProgress(text ?? '');
  if (!text || !read.ok) return undefined;
  const { line, round, retries = 0 } = JSON.parse(text.trim()) as Partial<Board>;
  return { ...read.value, line, round: round ?? 0, retries };
}

/** The same for two games that were dealt and played alike, whenever that was and with whatever help. */
export const playOf = ({ game, view }: Pick<FinishedGame, 'game' | 'view'>): string =>
  writeResult({ id: '', finishedAt: 0, hintsUsed: 0, game, view } as FinishedGame);

/** How the ids of a board's results begin. */
export const idPrefixOf = ({ deal, retries }: Board): string => `game-${deal}-${retries}-`;

/** The same on every device that finishes this board alike. */
export const resultIdFor = (board: Board, ending: Pick<FinishedGame, 'game' | 'view'>): string =>
  idPrefixOf(board) + fingerprint(playOf(ending));

/** Earlier releases drew an id at random, so it does not say which board it came from. */
export const hasRandomId = ({ id }: FinishedGame): boolean => /^[a-z\d]{14}$/.test(id);
