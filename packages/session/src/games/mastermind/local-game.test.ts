import { presets } from '@games/core/mastermind';
import { expect, test } from 'vitest';
import { createMastermindSession, localMastermind } from '.';

function secretsAfterTheFirst(seed) {
  const visits = Array.from({ length: 5 }, () => {
    const source = localMastermind({ rules: presets.password, secret: [8, 9, 7, 3, 4], seed });
    const session = createMastermindSession({ source });
    session.restart();
    session.giveUp();
    return session.getState().source.view.secret.join('');
  });
  return new Set(visits);
}

test('after a given secret, playing again deals a random one unless there is a seed', () => {
  expect(secretsAfterTheFirst().size).toBeGreaterThan(1);
  expect(secretsAfterTheFirst('seed').size).toBe(1);
});
