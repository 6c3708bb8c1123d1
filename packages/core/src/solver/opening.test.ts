import { expect, test } from 'vitest';
import { createPuzzle } from '../puzzle';
import { must } from '../testing/helpers';
import { advise } from './advice';

test.each(['a', 'b', 'c', 'd'])('a walkthrough begins as its opening does: seed %s', (seed) => {
  const position = must(createPuzzle({ rules: 'classic', level: 3, seed }));
  const [opening, whole] = ['opening', 'solution'].map(
    (wants) => must(advise({ position, wants })).moves,
  );
  const gist = ({ kind, turns, step }) => [kind, turns, step.reason.pattern];
  expect(opening.length).toBeLessThan(whole.length);
  expect(gist(opening[0])).toEqual(gist(whole[0]));
});

test('where the first conclusion is far off, a walkthrough opens with a ruled-out place', () => {
  const position = must(createPuzzle({ level: 3, seed: 'y6' }));
  const [opening, whole] = ['opening', 'solution'].map(
    (wants) => must(advise({ position, wants })).moves,
  );
  expect(opening.flatMap(({ tells }) => tells).map(({ kind }) => kind)).toEqual(['not-at']);
  expect(whole.slice(0, opening.length)).toEqual(opening);
  const placed = whole.flatMap(({ tells }) => tells).filter(({ kind }) => kind === 'at');
  expect(placed.toSorted((a, b) => a.place - b.place).map(({ symbol }) => symbol)).toEqual(
    position.secret,
  );
});
