import { dequal } from 'dequal/lite';
import { splitOtherKey } from './keys';
import { holdsManyGames, isInPlay } from './place';
import { readBoard, type Board } from './plays';
import { resultsFrom } from './results';
import { keysFrom, read, useStorageRevision } from './storage';
import { choose, isCustom } from '../rules/choice';
import { bugBusterKind, mastermindKind, type Kind, type Values } from '../rules/kinds';

export type OtherGame = { key: string; board: Board; address: string };

/** The query that chooses these rules on this shelf, which is a preset's name, `custom` or `seeded`. */
function rulesQuery<Rules>(kind: Kind<Rules>, shelf: string, rules: unknown): Values {
  const choice = Object.keys(kind.presets)
    .map((preset) => choose(kind, { ...kind.toValues(rules as Rules), preset }))
    .filter((one) => dequal(one.rules, rules))
    .find((one) => shelf === 'seeded' || shelf === (isCustom(one) ? 'custom' : one.preset));
  return choice ? { preset: choice.preset, ...choice.changes } : {};
}

function addressOf(key: string, { view, seed = '' }: Board): string {
  const { home, name: other = '' } = splitOtherKey(key);
  const [, , game = '', shelf = '', next] = home.split(':');
  const query: Values = {
    ...(game === 'garden' && { level: shelf }),
    ...(game === 'mastermind' && rulesQuery(mastermindKind, shelf, view.rules)),
    ...(game === 'bug-buster' && rulesQuery(bugBusterKind, shelf, view.rules)),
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
