import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame, giveUp, parseRules, play, restore, review, save, suspects, toView } from '.';
import * as daily from '../daily';
import { readResults } from '../progress';
import { must } from '../testing/helpers';
import { blind, judging, playOut, waiting } from '../testing/safari-players';

const fixture = (name) => readFileSync(`${import.meta.dirname}/../fixtures/${name}`, 'utf8');
const resultOf = (game, day?) => ({
  id: 'a',
  finishedAt: 0,
  hintsUsed: 0,
  game: 'safari',
  view: toView(game),
  ...(day && { day }),
});
const swat = (game, caught) =>
  toView(game)
    .reachable.map((cell) => must(play(game, cell)))
    .find((next) => toView(next).history.at(-1).caught === caught);

test('a watch costs 10 and a miss 60, and a catch brings the next bug', () => {
  const start = createGame({ seed: 'a' });
  expect(toView(start)).toMatchObject({ score: 0, worth: 100, hopsSeen: 1, bugNumber: 1 });
  const missed = swat(must(play(start, 'watch')), false);
  expect(toView(missed)).toMatchObject({ score: 0, worth: 30, hopsSeen: 3 });
  expect(toView(swat(missed, true))).toMatchObject({
    score: 30,
    worth: 100,
    hopsSeen: 1,
    bugNumber: 2,
  });
  expect(toView(swat(missed, false))).toMatchObject({
    score: 0,
    bugNumber: 2,
    bugs: [{ caught: false, points: 0 }],
  });
});

test('five different species come, whatever the player does, and only then is it over', () => {
  const [watched, judged] = [() => 'watch', judging(0.7)].map((player) =>
    toView(playOut('a', player)),
  );
  expect([watched.status, watched.score, watched.history.length, judged.status]).toEqual([
    'lost',
    0,
    50,
    'won',
  ]);
  expect(new Set(watched.bugs.map(({ species }) => species)).size).toBe(5);
  judged.bugs.forEach(({ hops }, index) =>
    expect(watched.bugs[index].hops.slice(0, hops.length)).toEqual(hops),
  );
});

test('a view holds neither the seed nor the present species', () => {
  const game = createGame({ seed: 'hidden' });
  expect(JSON.stringify({ ...toView(game), rules: undefined })).not.toMatch(
    new RegExp(`hidden|${game.chases[0].species}`),
  );
});

test.each([
  [null, 'outside-grid'],
  ['wait', 'outside-grid'],
  [{ x: 0, y: 1 }, 'outside-grid'],
  [toView(createGame({ seed: 'a' })).bug, 'must-move'],
])('the move %j is refused as %s', (move, code) => {
  expect(play(createGame({ seed: 'a' }), move).error).toEqual({ code });
});

test('a finished safari takes no move, and bad rules name their field', () => {
  expect(play(must(giveUp(createGame({ seed: 'a' }))), 'watch').error.code).toBe('game-over');
  expect(
    [{ species: [] }, { watchCost: 0 }, { bugs: 11 }].map((rules) => parseRules(rules).error.field),
  ).toEqual(['species', 'watchCost', 'bugs']);
});

test('saves and results open as they were, for any rules and ending', () => {
  const odd = { width: 3, height: 10, bugs: 7, species: ['pacer', 'muncher'], mayStay: true };
  const games = [
    playOut('a', blind()),
    playOut('b', waiting(2), odd),
    must(giveUp(swat(createGame({ seed: 'c' }), true))),
  ];
  for (const game of games) {
    expect(must(restore(`\ufeff${save(game)}\r\n`))).toEqual(game);
    expect(must(readResults(daily.writeResult(resultOf(game))))[0]).toEqual(resultOf(game));
  }
});

test('the fixtures open whole, so a seed deals the same safari for ever', () => {
  const view = toView(must(restore(fixture('safari.v1.json'))));
  expect(view).toEqual(must(readResults(fixture('safari-result.v2.json')))[0].view);
  expect(view).toEqual(toView(playOut('fixture', waiting(1))));
});

test('a damaged result is refused', () => {
  const stored = JSON.parse(fixture('safari-result.v2.json'));
  const [first, ...rest] = stored.bugs;
  const lists = [
    [],
    rest,
    [first, first, ...rest],
    [{ ...first, species: 'moth' }, ...rest],
    [{ ...first, moves: [] }, ...rest],
    [{ ...first, start: '99' }, ...rest],
  ];
  for (const bugs of lists)
    expect(readResults(JSON.stringify({ ...stored, bugs })).error.code).toBe('damaged');
});

test('an export holds safaris, and a streak runs through both', () => {
  const habits = {
    ...must(readResults(fixture('statistics.v1.json'))).find(
      ({ game, view }) => game === 'bug-buster' && view.status === 'won',
    ),
    day: 6,
  };
  const results = [habits, resultOf(playOut('a', judging(0.7)), 7)];
  const file = daily.exportResults(results);
  expect(must(readResults(file))).toEqual(results);
  expect(daily.statistics(results, 7).currentStreak).toBe(2);
});

test('the share text holds only points', () => {
  const text = daily.shareText(toView(playOut('a', waiting(1))), { title: 'T', url: 'U' });
  expect(text).toMatch(/^T \d+\/500(\n(💥|🐞) \d+){5}\nU$/u);
});

test('the share text leaves out a bug that was given up before it was met', () => {
  let game = createGame({ seed: 'a' });
  while (toView(game).bugs.length < 3) game = must(play(game, waiting(1)(toView(game))));
  const text = daily.shareText(toView(must(giveUp(game))), { title: 'T', url: 'U' });
  expect(text).toMatch(/^T \d+\/500 🏳️(\n(💥|🐞) \d+){3}\nU$/u);
});

test('with no random hops the true species always fits, and each that does not has a reason', () => {
  for (let seed = 0; seed < 20; seed++) {
    const seen = [];
    const game = playOut(String(seed), (view) => (seen.push(view), waiting(2)(view)), {
      randomness: 0,
    });
    for (const view of seen) {
      const all = suspects(view);
      expect(
        all.find(({ species }) => species === game.chases[view.bugNumber - 1].species).fits,
      ).toBe(true);
      expect(all.filter(({ fits, met, broke }) => !fits && !met && !broke)).toEqual([]);
    }
  }
});

test('the review tells haste from dawdling, and finds no fault with good judgement', () => {
  const verdicts = (player) =>
    new Set(
      ['a', 'b', 'c'].flatMap((seed) =>
        review(toView(playOut(seed, player)))
          .flat()
          .map(({ verdict }) => verdict),
      ),
    );
  expect(verdicts(waiting(0))).toContain('too-soon');
  expect(verdicts(waiting(4))).toContain('too-long');
  expect(
    [...verdicts(judging(0.75))].filter((verdict) => !['sound', 'unlucky'].includes(verdict)),
  ).toEqual([]);
});
