// What a player who does all three puzzles every day leaves in storage, if nothing gives way.
import { writeResult } from '@games/core/daily';
import * as mastermind from '@games/core/mastermind';
import * as puzzle from '@games/core/puzzle';
import * as safari from '@games/core/safari';
import { lockOf } from '../../daily/lock';
import { dailyId, dailyKey, onTimeKey, RESULT_PREFIX } from '../keys';

export const TEN_YEARS = 3653;

/** Days share this many deals, since a lock is slow to make. */
const DEALS = 14;
const WRONG = ['12345', '23456', '34567', '45678', '56789', '13579'];

const after = (rules, game, moves) =>
  moves.reduce((last, move) => rules.play(last, move).value ?? last, game);

/** Longer games than most: seven guesses, two wrong answers, and four watches before each swat. */
function playDay(deal) {
  const seed = `day ${deal}`;
  const password = mastermind.createGame({ seed });
  const lock = puzzle.createGame(puzzle.createPuzzle(lockOf(deal)).value);
  let chase = safari.createGame({ seed });
  for (let view; (view = safari.toView(chase)).status === 'playing';)
    chase = safari.play(chase, view.hopsSeen < 5 ? 'watch' : view.reachable[0]).value;
  return [
    ['mastermind', mastermind, after(mastermind, password, [...WRONG, password.secret])],
    ['mastermind-puzzle', puzzle, after(puzzle, lock, ['0123', '4567', lock.secret])],
    ['safari', safari, chase],
  ].map(([game, rules, played]) => {
    const view = rules.toView(played);
    const origin =
      game === 'mastermind-puzzle' ? ['puzzle', view.rules, [1, seed]] : [view.rules, seed];
    const board = {
      version: 1,
      origin: JSON.stringify(origin),
      round: 0,
      save: rules.save(played),
    };
    return { game, view, board: JSON.stringify({ ...board, notes: {}, hintsUsed: 1 }) };
  });
}

const deals = [];

export function recordsOfDays(from, to) {
  const records = {};
  for (let day = from; day < to; day++)
    for (const { game, view, board } of (deals[day % DEALS] ??= playDay(day % DEALS))) {
      const id = dailyId(game, day);
      const help = { hints: 1, undos: 0, wrongAnswers: game === 'mastermind-puzzle' ? 2 : 0 };
      const finishedAt = Date.UTC(2024, 0, 1 + day, 12);
      records[RESULT_PREFIX + id] = writeResult({
        id,
        finishedAt,
        day,
        hintsUsed: 1,
        help,
        game,
        view,
      });
      records[dailyKey(game, day)] = board;
      records[onTimeKey(game, day)] = 'yes';
    }
  return records;
}
