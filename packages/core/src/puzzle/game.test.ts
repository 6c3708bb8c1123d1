import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame, giveUp, play, restore, save, solvePuzzle, toView } from '.';
import * as daily from '../daily';
import * as mastermind from '../mastermind';
import { readChallenge, readResults } from '../progress';

const clue = (text, exact, misplaced) => ({ guess: [...text].map(Number), exact, misplaced });
const clues = [
  clue('682', 1, 0),
  clue('614', 0, 1),
  clue('206', 0, 2),
  clue('738', 0, 0),
  clue('780', 0, 1),
];
const puzzle = solvePuzzle({ history: clues }).value;
const tried = (...answers) =>
  answers.reduce((game, answer) => play(game, answer).value, createGame(puzzle));
const fixture = (name) => readFileSync(`${import.meta.dirname}/../fixtures/${name}`, 'utf8');
const resultOf = (game, day) => ({
  id: `lock-${day}`,
  finishedAt: 1,
  day,
  hintsUsed: 3,
  help: { hints: 1, undos: 0, wrongAnswers: 2 },
  game: 'mastermind-puzzle',
  view: toView(game),
});

test('a wrong answer is one move that costs nothing, however often it is tried', () => {
  const view = toView(tried('062', '123', [0, 6, 2]));
  expect(view).toMatchObject({ status: 'playing', history: clues, turnsLeft: 1 });
  expect(view.attempts.map((code) => code.join(''))).toEqual(['062', '123']);
  expect(view).not.toHaveProperty('secret');
  expect(play(tried(), '12').error.code).toBe('too-few');
});

test('the right answer takes the last row, and giving up shows the secret', () => {
  const won = tried('062', '042');
  expect(toView(won)).toMatchObject({ status: 'won', history: [...clues, clue('042', 3, 0)] });
  expect([play(won, '123').error.code, giveUp(won).error.code]).toEqual(['game-over', 'game-over']);
  expect(toView(giveUp(tried()).value)).toMatchObject({ status: 'lost', secret: [0, 4, 2] });
});

test('a secret that the clues rule out is the programmer’s mistake', () => {
  expect(() => createGame({ ...puzzle, secret: [1, 2, 3] })).toThrow('every clue');
  expect(() => createGame({ ok: true, value: puzzle })).toThrow('the value that createPuzzle');
});

test('a save is of the oldest format that can hold it', () => {
  const games = [tried(), tried('042'), giveUp(tried()).value, tried('062', '042')];
  for (const game of games) expect(restore(save(game)).value).toEqual(game);
  expect(games.map((game) => mastermind.restore(save(game)).ok)).toEqual([true, true, true, false]);
  expect(restore(fixture('puzzle.v1.json')).value).toEqual(tried('062', '123'));
  expect(restore(fixture('mastermind.v1.json')).error.code).toBe('wrong-format');
  expect(restore(save(games[3]).replace('[6,8,2]', '[6,8]')).error.field).toBe('clues');
});

test('a lock that is tried for ever still saves, and still opens', () => {
  let game = createGame({ rules: {}, history: [], secret: [9, 8, 7, 6, 5] });
  for (let code = 11111; code < 14000; code++) game = play(game, String(code)).value ?? game;
  expect(game.attempts).toHaveLength(1000);
  expect(toView(restore(save(play(game, '98765').value)).value).status).toBe('won');
});

test('it has a result, statistics and share text of its own', () => {
  const result = resultOf(tried('062', '123', '042'), 70);
  expect(readResults(daily.writeResult(result)).value).toEqual([result]);
  expect(readResults(fixture('puzzle-result.v3.json')).value).toEqual([result]);
  expect(readResults(fixture('statistics.v3.json')).value).toEqual([result]);
  expect(daily.statistics([result, resultOf(tried('042'), 71)], 71)).toMatchObject({
    currentStreak: 2,
    distribution: [1, 0, 1],
  });
  expect(daily.shareText(result.view, { title: 'Lock', url: 'u', help: result.help })).toBe(
    'Lock 🔓 💡1\n❌❌✅\nu',
  );
});

test('its link holds the clues, and impossible ones are refused', () => {
  const challenge = { game: 'mastermind-puzzle', rules: puzzle.rules, clues };
  expect(readChallenge(daily.encodeChallenge(challenge)).value).toEqual(challenge);
  expect(readChallenge(fixture('lock.v3.txt')).value).toEqual(challenge);
  for (const wrong of [clue('682', 3, 0), clue('682', 2, 2), clue('68', 0, 0)])
    expect(readChallenge(daily.encodeChallenge({ ...challenge, clues: [wrong] })).ok).toBe(false);
});
