import { advise } from '@games/core/internal';
import { createPuzzle } from '@games/core/puzzle';
import { expect, test } from 'vitest';
import { ladderLock, PUZZLES_A_STAGE, stageOf, stages, teachingSeed } from './stages';

const patternOf = ({ step }) => step.reason.pattern;
const using = (moves, ...patterns) => moves.filter((move) => patterns.includes(patternOf(move)));
const telling = (kind) => (move) => move.tells.some((fact) => fact.kind === kind);

/** What each stage's name and tip promise of a solution. */
const TEACHES = {
  firstLocks: (moves) => patternOf(moves[0]) === 'nothing-right',
  tenDigits: (moves) => moves.filter(telling('absent')).length >= 2,
  twoRows: (moves) => using(moves, 'swap', 'move').length > 0,
  fourPlaces: (moves) => using(moves, 'only-place').length > 0,
  addingUp: (moves) => using(moves, 'rows-add-up').length > 0,
  vault: (moves) => moves.findLastIndex(telling('present')) < moves.findIndex(telling('at')),
  suppose: (moves) => moves.some(({ kind }) => kind === 'link'),
  masterLocks: (moves) =>
    moves.some(({ kind, step }) => kind === 'clash' && step.turns.length >= 3),
};

function solutionOf(lock) {
  const position = createPuzzle({ ...ladderLock(lock), seed: teachingSeed(lock) }).value;
  return advise({ position, wants: 'solution' }).value.moves;
}

const places = Array.from({ length: stages.length * PUZZLES_A_STAGE }, (_, index) => index + 1);

test.each(['', '.2'])(
  'each lock%s teaches its stage’s idea, and none is shorter than the one before',
  (attempt) => {
    const lengths = places.map((place) => {
      const { id } = stageOf(place);
      const moves = solutionOf(`${place}${attempt}`);
      expect(TEACHES[id](moves), `lock ${place}`).toBe(true);
      const maySuppose = id === 'suppose' || id === 'masterLocks';
      const unshown = using(moves, 'suppose').filter(({ kind }) => !maySuppose || kind === 'step');
      expect(unshown, `lock ${place}`).toEqual([]);
      return moves.filter(({ isCounting }) => !isCounting).length;
    });
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    expect(new Set(lengths).size).toBeGreaterThan(stages.length * 2);
  },
);

test('past the chosen seeds, a lock is dealt by its name', () => {
  expect(['25', '4.3'].map(teachingSeed)).toEqual(['puzzle 25', 'puzzle 4.3']);
});
