import * as bugBuster from '@games/core/bug-buster';
import * as safari from '@games/core/safari';
import { expect, test } from 'vitest';
import { seedOf } from './bug-seed';

test.each([
  ['Bug Buster', bugBuster],
  ['a safari', safari],
])('the seed of %s is the one that deals it', (_, core) => {
  let game = core.createGame({ seed: '1#club' });
  while (core.toView(game).status === 'playing')
    game = core.play(game, core.toView(game).reachable[0]).value;
  const view = core.toView(game);
  const stale = core.save(core.createGame({ seed: 'club' }));
  expect(seedOf(view, core.save(game), 'club')).toBe('1#club');
  expect(seedOf(view, undefined, '1#club')).toBe('1#club');
  expect(seedOf(view, stale, 'club')).toBeUndefined();
});
