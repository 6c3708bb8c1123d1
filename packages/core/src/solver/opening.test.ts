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
