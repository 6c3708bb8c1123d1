// Two devices may hold different games under one key, and one game under different keys. This gives
// each game of a backup the key that it should have here, so that a merge meets only its own copy.
import { furthest, type FinishedGame } from '@games/core/progress';
import { dequal } from 'dequal/lite';
import { leadsTo } from './conflicts';
import { fingerprint } from './fingerprint';
import { BOOKMARK_PREFIX, otherKey, RESULT_PREFIX, roundKey, splitOtherKey } from './keys';
import type { Records } from './keys';
import { resultsIn } from './order';
import { hasRandomId, idPrefixOf, playOf, readBoard, type Board } from './plays';

/** The keys under which one game after another is dealt. Any other key is for one puzzle. */
export const holdsManyGames = (key: string): boolean =>
  /^games:play:(mastermind|bug-buster|safari|garden):[^~]+$/.test(key) && !key.endsWith(':secret');

const leavesResult = (key: string): boolean => !/:(garden|trickster|friend|solver)\b/.test(key);

/** The first release kept no line. */
const comesAfter = (later: Board, board: Board): boolean =>
  (board.line === undefined || board.line === later.line) &&
  (later.round - board.round || later.retries - board.retries) > 0;

/** Whether a board has moves, and has been finished on neither device. `neighbours` are the boards of its key. */
export function isInPlay(
  board: Board,
  results: readonly FinishedGame[],
  neighbours: readonly Board[] = [],
): boolean {
  if (board.view.status !== 'playing' || !board.moves) return false;
  const hasMovedOn = neighbours.some((other) => comesAfter(other, board));
  const mayBeOwn = (result: FinishedGame): boolean =>
    result.id.startsWith(idPrefixOf(board)) ||
    (hasMovedOn && hasRandomId(result) && dequal(result.view.rules, board.view.rules));
  return !results.some((result) => mayBeOwn(result) && leadsTo(board, result));
}

type Held = { key: string; text: string; board: Board };

/** Whether the copy that a merge would drop is the past of the one that it would keep. */
function areCopies(a: Held, b: Held): boolean {
  if (a.board.deal !== b.board.deal || a.board.retries !== b.board.retries) return false;
  return furthest(a.text, b.text) === a.text
    ? leadsTo(b.board, a.board)
    : leadsTo(a.board, b.board);
}

function boardsIn(records: Records): Held[] {
  // A key sorts before those of its other games.
  return Object.keys(records)
    .filter(holdsManyGames)
    .sort()
    .flatMap((key) => {
      const board = readBoard(records[key]);
      return board ? { key, text: records[key] as string, board } : [];
    });
}

/** The key here for each offered board, or undefined for one that holds nothing new. */
function placeBoards(here: Records, offered: Records): Map<string, string | undefined> {
  const results = [...resultsIn(here), ...resultsIn(offered)];
  const [own, arriving] = [boardsIn(here), boardsIn(offered)];
  const places = new Map<string, string | undefined>();
  const taken = new Set<string | undefined>();

  function placeOf({ key, text, board }: Held): string | undefined {
    const { home } = splitOtherKey(key);
    const atHome = (held: Held): boolean => splitOtherKey(held.key).home === home;
    const copies = own.filter((held) => atHome(held) && areCopies(held, { key, text, board }));
    const copy = copies.find((held) => dequal(held.board.view, board.view)) ?? copies[0];
    if (copy && !taken.has(copy.key)) return copy.key;

    const neighbours = [...own, ...arriving].filter(atHome).map((held) => held.board);
    // Where a game leaves no result, a later deal is the only sign that the file's is over.
    const isPast = !leavesResult(home) && neighbours.some((other) => comesAfter(other, board));
    const isLive = !isPast && isInPlay(board, results, neighbours);
    const holder = own.find((held) => held.key === key);
    const isBetter = (old: Board): boolean =>
      old.view.status === 'playing' || isLive || comesAfter(board, old);
    const isFree =
      !holder || (!isInPlay(holder.board, results, neighbours) && isBetter(holder.board));
    // A merge must choose it too, and would not over text that only a newer version can read.
    const isBarred = taken.has(key) || furthest(here[key] ?? text, text) !== text;
    if (isFree && !isBarred && (key === home || isLive)) return key;
    return isLive ? otherKey(home, fingerprint(text)) : undefined;
  }

  for (const held of arriving) {
    const place = placeOf(held);
    places.set(held.key, place);
    taken.add(place);
  }
  return places;
}

/** Different games of Bug Buster, or games of one move, are often alike by chance. */
const isTelling = ({ id, game, view }: FinishedGame): boolean =>
  !/^(daily|ladder)-/.test(id) && game !== 'bug-buster' && view.history.length > 1;

/** Offered results that are here under another id, because an earlier release drew one of the two at random. */
export function twinsIn(here: Records, offered: Records): string[] {
  const lackedBy = (other: Records) => (result: FinishedGame) =>
    !(RESULT_PREFIX + result.id in other) && isTelling(result);
  const unpaired = new Map<string, FinishedGame[]>();
  for (const result of resultsIn(here).filter(lackedBy(offered)))
    unpaired.set(playOf(result), [...(unpaired.get(playOf(result)) ?? []), result]);

  const twins: string[] = [];
  for (const result of resultsIn(offered).filter(lackedBy(here))) {
    const alike = unpaired.get(playOf(result)) ?? [];
    const index = alike.findIndex((own) => hasRandomId(own) || hasRandomId(result));
    if (index < 0) continue;
    alike.splice(index, 1);
    twins.push(RESULT_PREFIX + result.id);
  }
  return twins;
}

/** The offered records, by the keys that they should have here. Two players' password moves with its game. */
export function placeGames(here: Records, offered: Records): Records {
  const moves = [...placeBoards(here, offered)].filter(([from, to]) => from !== to);
  const left = new Set(moves.flatMap(([from]) => [from, roundKey(from), BOOKMARK_PREFIX + from]));
  const placed = Object.fromEntries(Object.entries(offered).filter(([key]) => !left.has(key)));
  for (const [from, to] of moves) {
    if (!to) continue;
    placed[to] = offered[from] as string;
    const round = offered[roundKey(from)];
    if (round !== undefined) placed[roundKey(to)] = round;
  }
  return placed;
}
