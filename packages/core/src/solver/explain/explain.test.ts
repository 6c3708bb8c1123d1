import fc from 'fast-check';
import { expect, test } from 'vitest';
import { presets, score } from '../../mastermind';
import { digits, must } from '../../testing/helpers';
import { everyCode, fits, holdsFor } from '../../testing/naive';
import { explain } from '.';
import { checkSteps, positions } from './testing';

const row = (guess, exact, misplaced) => ({ guess: digits(guess), exact, misplaced });

test('every step follows from the turns that it cites, needs them all, and together they miss nothing', () => {
  checkSteps(25);
});

test('a supposition names the counts that its row would really have had', () => {
  let checked = 0;
  const holds = ({ rules, history }) => {
    let codes = everyCode(rules);
    for (const { facts, proves, turns, reason } of must(explain({ rules, history }))) {
      for (const fact of reason.pattern === 'suppose' && reason.turn ? proves : []) {
        const { guess, exact, misplaced } = history[reason.turn - 1];
        const common = (code) => score(code, guess).exact + score(code, guess).misplaced;
        const supposed = codes.filter(
          (code) =>
            !holdsFor(fact, code) &&
            turns.every((turn) => turn === reason.turn || fits(code, history[turn - 1])) &&
            (reason.of !== 'both' || common(code) === exact + misplaced),
        );
        const counts = supposed.map((code) =>
          reason.of === 'symbols' ? common(code) : score(code, guess).exact,
        );
        expect([...new Set(counts)].sort()).toEqual(reason.counts);
        expect(reason.then.every((then) => supposed.every((code) => holdsFor(then, code)))).toBe(
          true,
        );
        checked++;
      }
      codes = codes.filter((code) => facts.every((fact) => holdsFor(fact, code)));
    }
  };
  fc.assert(fc.property(positions, holds), { seed: 2, numRuns: 150 });
  expect(checked).toBeGreaterThan(100);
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
