import { splitOtherKey } from './keys';
import { holdsManyGames, isInPlay } from './place';
import { readBoard, type Board } from './plays';
import { resultsFrom } from './results';
import { keysFrom, read, useStorageRevision } from './storage';
import { bugBusterKind, mastermindKind, type Values } from '../rules/kinds';
import { rulesQuery } from '../rules/rules-query';

type OtherGame = { key: string; board: Board; address: string };

function addressOf(key: string, { view, seed = '' }: Board): string {
  const { home, name: other = '' } = splitOtherKey(key);
  const [, , game = '', shelf = '', next] = home.split(':');
  const query: Values = {
    ...(game === 'garden' && { level: shelf }),
    ...(game === 'mastermind' && rulesQuery(mastermindKind, view.rules, shelf)),
    ...(game === 'bug-buster' && rulesQuery(bugBusterKind, view.rules, shelf)),
    ...(shelf === 'seeded' && { seed }),
    ...((next === 'trickster' || next === 'friend') && { opponent: next }),
    other,
  };
  return `/${next === 'solver' ? next : game}/?${new URLSearchParams(query).toString()}`;
}

/** The unfinished games that an import put beside those that were here. */
export function otherGames(): OtherGame[] {
  return keysFrom('games:play:')
    .filter((key) => holdsManyGames(key) && splitOtherKey(key).name)
    .sort()
    .flatMap((key) => {
      const board = readBoard(read(key));
      if (!board || !isInPlay(board, resultsFrom(`game-${board.deal}-`))) return [];
      return { key, board, address: addressOf(key, board) };
    });
}

export const useOtherGames = (): OtherGame[] =>
  useStorageRevision() === undefined ? [] : otherGames();
