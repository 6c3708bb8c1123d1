import { createGame, odds, play, toView } from '@games/core/bug-buster';
import { expect, test } from 'vitest';
import { levels, starsFor } from './levels';

const GAMES = 4000;

function simulate(rules, choose) {
  const stars = Array.from({ length: GAMES }, (_, index) => {
    let game = createGame({ rules, seed: `level ${index}` });
    for (let view = toView(game); view.status === 'playing'; view = toView(game))
      game = play(game, choose(view, index)).value;
    return starsFor(toView(game));
  });
  return {
    wins: stars.filter(Boolean).length / GAMES,
    stars: stars.reduce((sum, count) => sum + count) / GAMES,
  };
}

test('the levels get harder, and reasoning wins each one far more often than chance', () => {
  const reasoned = levels.map(({ rules }) =>
    simulate(rules, (view) => odds(view).reduce((a, b) => (b.probability > a.probability ? b : a))),
  );
  const blind = levels.map(({ rules }) =>
    simulate(
      rules,
      ({ reachable, turnsLeft }, index) => reachable[(index + turnsLeft) % reachable.length],
    ),
  );
  if (process.env.REPORT)
    console.table(reasoned.map((result, index) => ({ ...result, blindWins: blind[index].wins })));

  reasoned.forEach(({ wins, stars }, index) => {
    expect(wins).toBeGreaterThan(0.85);
    expect(wins - blind[index].wins).toBeGreaterThan(0.4);
    // The first two have no random hops, so a perfect player always gets three stars.
    if (index < 2) expect(stars).toBe(3);
    else {
      expect(stars).toBeLessThan(reasoned[index - 1].stars);
      expect(wins).toBeLessThanOrEqual(reasoned[index - 1].wins);
    }
  });
});

test('the first level is always one straight line, which its next hop carries on', () => {
  for (let seed = 0; seed < 500; seed++) {
    const game = createGame({ rules: levels[0].rules, seed: String(seed) });
    const { hops } = play(game, toView(game).reachable[0]).value;
    expect(new Set(hops.map(({ from, to }) => `${to.x - from.x} ${to.y - from.y}`)).size).toBe(1);
  }
});

test.each([
  ['longWay', 'edger'],
  ['picnic', 'muncher'],
  ['toAndFro', 'pacer'],
  ['leftRight', 'zigzagger'],
])('%s always deals the %s that its tip introduces', (id, species) => {
  const { rules } = levels.find((level) => level.id === id);
  for (let seed = 0; seed < 50; seed++)
    expect(createGame({ rules, seed: String(seed) }).species).toBe(species);
});
