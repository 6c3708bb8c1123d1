import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRules, presets, score } from '../../mastermind';
import { digits, must } from '../../testing/helpers';
import { everyCode, holdsFor } from '../../testing/naive';
import { explain } from '.';
import { checkStep, checkSteps, positions } from './testing';

const row = (guess, exact, misplaced) => ({ guess: digits(guess), exact, misplaced });

test('every step and link follows from what it names, its sentence is true, and together they miss nothing', () => {
  expect(checkSteps(40).size).toBeGreaterThan(15);
});

test('a supposition’s counts cover those that its row could have had, and never its own', () => {
  let checked = 0;
  const holds = ({ rules, history }) => {
    for (const { proves, uses, reason } of must(explain({ rules, history }))) {
      if (!reason.clash?.turn) continue;
      const { guess, exact, misplaced } = history[reason.turn - 1];
      const common = (code) => score(code, guess).exact + score(code, guess).misplaced;
      const counts = everyCode(rules)
        .filter(
          (code) =>
            !holdsFor(proves[0], code) &&
            [...uses, ...reason.then].every((fact) => holdsFor(fact, code)),
        )
        .filter((code) => reason.of !== 'both' || common(code) === exact + misplaced)
        .map((code) => (reason.of === 'symbols' ? common(code) : score(code, guess).exact));
      expect(reason.counts).toEqual(expect.arrayContaining([...new Set(counts)]));
      expect(reason.counts).not.toContain(reason.of === 'symbols' ? exact + misplaced : exact);
      checked++;
    }
  };
  fc.assert(fc.property(positions, holds), { seed: 2, numRuns: 100 });
  expect(checked).toBeGreaterThan(50);
});

const rowsOf = (text) =>
  text
    .split(', ')
    .map((clue) => row(clue.split(' ')[0], ...clue.split(' ')[1].split('/').map(Number)));

test.each([
  [{ length: 4, min: 0 }, '9715 1/0, 5439 1/0, 9567 0/1, 4830 1/2'],
  [{ length: 5, max: 2, repeats: 'anywhere' }, '21222 3/0'],
  [{ length: 4, max: 8 }, '2364 1/1, 2365 2/1, 4738 0/2'],
  [{ length: 3, max: 6, repeats: 'anywhere' }, '652 0/1, 252 0/1'],
])('under %j, every reason for %s is whole and literally true', (shape, rows) => {
  const position = { rules: must(parseRules(shape)), history: rowsOf(rows) };
  const told = [];
  for (const step of must(explain(position))) {
    checkStep(step, told, position);
    if (step.reason.pattern === 'suppose') expect(step.reason.chain).toBeDefined();
    told.push(...step.facts);
  }
});

test('a swap that gains a digit is named', () => {
  const [step] = must(
    explain({ rules: presets.password, history: [row('12345', 1, 2), row('23456', 1, 3)] }),
  );
  expect(step).toMatchObject({
    proves: [
      { kind: 'present', symbol: 6 },
      { kind: 'absent', symbol: 1 },
    ],
    turns: [1, 2],
    reason: { pattern: 'swap', symbols: [6], gone: [1] },
  });
});

test('clues that no code fits are refused as the rest of the solver refuses them', () => {
  const history = [row('12345', 0, 1), row('12346', 0, 5)];
  expect(explain({ rules: presets.password, history }).error).toEqual({
    code: 'contradiction',
    turns: [1, 2],
  });
});
