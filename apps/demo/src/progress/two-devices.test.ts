import { readProgress } from '@games/core/progress';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { otherGames } from './other-games';
import { exportBackup, restoreBackup } from './backup';
import { record, recorder, resultOf, resultsFrom } from './results';
import { game, stubStorage } from './testing/texts';

const GAME = 'games:play:mastermind:password';
const DAY = 'games:daily:mastermind:day-70';
const DAY_ID = 'daily-mastermind-70';
// Every deal has a secret of its own, so a game is told by its secret and its guesses.
const SECRETS = [...'123456'].flatMap((a) =>
  [...'123456'].filter((b) => b !== a).map((b) => `${a}${b}789`),
);

function boardIn(text) {
  const { save, round, line } = JSON.parse(text);
  const { secret, moves } = JSON.parse(save);
  return { round, line, secret: secret.join(''), guesses: moves.map((move) => move.join('')) };
}
const nameOf = ({ secret, guesses }) => [secret, ...guesses].join(' ');
const nameOfResult = ({ view }) =>
  [view.secret, ...view.history.map(({ guess }) => guess)].map((code) => code.join('')).join(' ');
const isOver = ({ secret, guesses }) => guesses.includes(secret) || guesses.length === 10;

/** What a player can find in the present storage. */
function holdings() {
  const keys = [GAME, ...otherGames().map(({ key }) => key)].filter((key) => localStorage[key]);
  const boards = keys.map((key) => boardIn(localStorage[key]));
  return {
    keys,
    unfinished: boards.filter((board) => board.guesses.length && !isOver(board)).map(nameOf),
    finished: resultsFrom('game-').map(nameOfResult).sort(),
    day: resultOf(DAY_ID) && nameOfResult(resultOf(DAY_ID)),
  };
}

function move(key, guess, deal) {
  const stored = localStorage[key] && boardIn(localStorage[key]);
  if (key === DAY && resultOf(DAY_ID)) return;
  const board = stored && !isOver(stored) ? stored : deal(stored);
  const guesses = [...board.guesses, guess ?? board.secret];
  const text = game(guesses, { secret: board.secret, round: board.round, line: board.line });
  localStorage.setItem(key, text);
  const ending = readProgress(text).value;
  if (ending.view.status === 'playing') return;
  if (key === DAY) record('mastermind', ending, { id: DAY_ID, day: 70 });
  else recorder('mastermind', key)(ending);
}

function checkImport({ file, held: theirs }) {
  const [ours, ownBoard] = [holdings(), localStorage[GAME]];
  const report = restoreBackup(file).value;
  const now = holdings();

  expect(now.finished).toEqual([...new Set([...ours.finished, ...theirs.finished])].sort());
  const reachable = [...now.unfinished, ...now.finished];
  for (const name of [...ours.unfinished, ...theirs.unfinished])
    expect(
      reachable.some((kept) => kept.startsWith(name)),
      name,
    ).toBe(true);
  expect(new Set(now.unfinished).size).toBe(now.unfinished.length);

  const own = ownBoard && nameOf(boardIn(ownBoard));
  if (ours.unfinished.includes(own) && !now.finished.some((name) => name.startsWith(own)))
    expect(nameOf(boardIn(localStorage[GAME]))).toContain(own);

  if (ours.day ?? theirs.day) {
    expect([ours.day, theirs.day].filter(Boolean)).toContain(now.day);
    expect(nameOf(boardIn(localStorage[DAY]))).toBe(now.day);
  }
  const count = ({ finished, day }) => finished.length + Number(!!day);
  expect([report.added, report.added + report.known]).toEqual([
    count(now) - count(ours),
    count(theirs),
  ]);

  const after = { ...localStorage };
  expect(restoreBackup(file).value).toMatchObject({ added: 0, unfinished: 0, advanced: 0 });
  expect({ ...localStorage }).toEqual(after);
}

const step = fc.record({
  device: fc.nat(1),
  action: fc.constantFrom('play', 'play', 'play', 'daily', 'import', 'import older'),
  guess: fc.constantFrom('12345', '23456', undefined),
  choice: fc.nat(50),
});

test('however two devices play and import, no game is lost and none counts twice', () => {
  const run = (steps) => {
    const devices = [{}, {}];
    const backups = [];
    const secrets = [...SECRETS];
    const backUp = (device) => {
      stubStorage(devices[device]);
      backups.push({ file: exportBackup(), held: holdings() });
    };
    for (const { device, action, guess, choice } of steps) {
      backUp(device);
      backUp(1 - device);
      const storage = stubStorage(devices[device]);
      const { keys } = holdings();
      if (action === 'import') checkImport(backups.at(-1));
      else if (action === 'import older') checkImport(backups[choice % backups.length]);
      else if (action === 'daily')
        move(DAY, guess, () => ({ secret: '89734', round: 0, guesses: [] }));
      else
        move(keys[choice % keys.length] ?? GAME, guess, (last) => ({
          secret: secrets.pop(),
          round: last ? last.round + 1 : 0,
          line: last?.line ?? `line ${device}`,
          guesses: [],
        }));
      devices[device] = { ...storage };
    }
  };
  fc.assert(fc.property(fc.array(step, { minLength: 10, maxLength: 30, size: 'max' }), run), {
    seed: 26,
    numRuns: 40,
  });
});
