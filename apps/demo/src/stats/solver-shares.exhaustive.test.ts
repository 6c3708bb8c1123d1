import { createGame, odds, play, presets as bugPresets, toView } from '@games/core/bug-buster';
import { presets } from '@games/core/mastermind';
import { evaluateStrategy } from '@games/core/solver';
import { expect, test } from 'vitest';

const SIMULATED_GAMES = 5000;

/** Tries that picking the likeliest cell takes, or 0 for a loss. */
function triesNeeded(seed) {
  let game = createGame({ rules: bugPresets.habits, seed });
  for (let view = toView(game); view.status === 'playing'; view = toView(game)) {
    const next = play(
      game,
      odds(view).reduce((best, cell) => (cell.probability > best.probability ? cell : best)),
    );
    if (!next.ok) throw new Error(next.error.code);
    game = next.value;
  }
  return toView(game).status === 'won' ? game.picks.length : 0;
}

/** The share of games that the computer wins in one turn, two turns, and so on. */
function solverShares() {
  const played = evaluateStrategy(presets.password, 'best');
  if (!played.ok) throw new Error(played.error.code);
  const { distribution } = played.value;
  const secrets = distribution.reduce((sum, games) => sum + games);
  const tries = Array.from({ length: SIMULATED_GAMES }, (_, index) => triesNeeded(String(index)));
  return {
    mastermind: distribution.map((games) => games / secrets),
    'bug-buster': [1, 2, 3].map(
      (turns) => tries.filter((needed) => needed === turns).length / SIMULATED_GAMES,
    ),
  };
}

// Every build of the site would otherwise play all of these games, once for each language.
test('solver-shares.json is how the computer plays (`pnpm test:exhaustive shares --update` rewrites it)', async () => {
  await expect(`${JSON.stringify(solverShares())}\n`).toMatchFileSnapshot('solver-shares.json');
});
