import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generatePassword, parseRules, presets, score } from '../../mastermind';
import { digits, must } from '../../testing/helpers';
import { everyCode, fits, holdsFor } from '../../testing/naive';
import { explain } from '.';

const row = (guess, exact, misplaced) => ({ guess: digits(guess), exact, misplaced });

const SHAPES = [
  { length: 3, min: 0, max: 7, repeats: 'never' },
  { length: 4, min: 1, max: 6, repeats: 'in-guesses' },
  { length: 5, min: 1, max: 6, repeats: 'never' },
  { length: 4, min: 1, max: 5, repeats: 'anywhere' },
  { length: 6, min: 0, max: 2, repeats: 'anywhere' },
  { length: 2, alphabet: 'ABCDEFGHIJKLMNOPQRST', repeats: 'anywhere' },
].map((shape) => must(parseRules(shape)));

const positions = fc
  .tuple(fc.constantFrom(...SHAPES), fc.nat(), fc.integer({ min: 0, max: 5 }))
  .map(([rules, seed, turns]) => {
    const secret = generatePassword(rules, String(seed));
    const repeats = rules.repeats === 'in-guesses' ? 'anywhere' : rules.repeats;
    const guesses = Array.from({ length: turns }, (_, turn) =>
      generatePassword({ ...rules, repeats }, `${seed} ${turn}`),
    );
    return { rules, history: guesses.map((guess) => ({ guess, ...score(secret, guess) })) };
  });

function everyFact({ min, max, length }) {
  const symbols = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const places = Array.from({ length }, (_, hole) => hole + 1);
  return symbols.flatMap((symbol) => [
    ...['present', 'absent'].map((kind) => ({ kind, symbol })),
    ...['at', 'not-at'].flatMap((kind) => places.map((place) => ({ kind, symbol, place }))),
  ]);
}

test('every step follows from the turns that it cites, needs them all, and together they miss nothing', () => {
  const holds = ({ rules, history }) => {
    let codes = everyCode(rules);
    const given = (turns) =>
      codes.filter((code) => turns.every((turn) => fits(code, history[turn - 1])));
    const proven = (facts, among) =>
      facts.every((fact) => among.every((code) => holdsFor(fact, code)));
    const settled = everyFact(rules).filter((fact) =>
      proven([fact], given(history.map((_, index) => index + 1))),
    );
    const told = [];
    for (const { facts, proves, turns } of must(explain({ rules, history }))) {
      expect(proven(facts, given(turns))).toBe(true);
      for (const spare of turns)
        expect(proven(proves, given(turns.filter((turn) => turn !== spare)))).toBe(false);
      codes = codes.filter((code) => facts.every((fact) => holdsFor(fact, code)));
      told.push(...facts);
    }
    const isAbsent = ({ symbol }) =>
      told.some((fact) => fact.kind === 'absent' && fact.symbol === symbol);
    expect(told).toEqual(
      expect.arrayContaining(settled.filter((fact) => fact.kind !== 'not-at' || !isAbsent(fact))),
    );
  };
  fc.assert(fc.property(positions, holds), { seed: 1, numRuns: 300 });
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
