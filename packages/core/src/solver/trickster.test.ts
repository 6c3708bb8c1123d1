import { expect, test } from 'vitest';
import { createGame, presets, toView } from '../mastermind';
import { must } from '../testing/helpers';
import { playTrickster, review, suggest } from '.';

const trickster = { trickster: true };

test.each(['classic', 'bullsAndCows'])(
  'all that the coach says of the trickster comes true: %s',
  (name) => {
    let game = createGame({ rules: presets[name], seed: 'a' });
    const said = [];
    while (toView(game).status === 'playing') {
      said.push(must(suggest(toView(game), trickster)));
      game = must(playTrickster(game, said.at(-1).guess));
      expect(said.at(-1).couldWin).toBe(toView(game).status === 'won');
    }
    const { turns, coachLine } = must(review(toView(game), trickster));
    const left = said.map(({ worst }) => worst);
    expect(turns.map(({ expected }) => expected)).toEqual(left);
    expect(turns.map(({ after }) => after)).toEqual([...left.slice(0, -1), 1]);
    expect(coachLine).toEqual(turns.map(({ after }) => after));
    for (const turn of turns) expect(turn).toMatchObject({ skill: 100, luck: 50 });
  },
);

test('against the trickster, a guess is graded by what it left', () => {
  const game = must(playTrickster(createGame({ rules: presets.classic, seed: 'a' }), [1, 1, 1, 1]));
  const [turn] = must(review(toView(game), trickster)).turns;
  expect(turn).toMatchObject({ after: 625, expected: 625, skill: 45, stronger: { worst: 256 } });
});
