import fc from 'fast-check';
import { expect } from 'vitest';
import { generatePassword, parseRules, score } from '../../../mastermind';
import { must } from '../../../testing/helpers';
import { everyCode, fits, holdsFor } from '../../../testing/naive';
import { explain } from '..';

const SHAPES = [
  { length: 3, min: 0, max: 7, repeats: 'never' },
  { length: 4, min: 1, max: 6, repeats: 'in-guesses' },
  { length: 5, min: 1, max: 6, repeats: 'never' },
  { length: 4, min: 1, max: 5, repeats: 'anywhere' },
  { length: 6, min: 0, max: 2, repeats: 'anywhere' },
  { length: 2, alphabet: 'ABCDEFGHIJKLMNOPQRST', repeats: 'anywhere' },
].map((shape) => must(parseRules(shape)));

export const positions = fc
  .tuple(fc.constantFrom(...SHAPES), fc.nat(), fc.integer({ min: 0, max: 5 }))
  .map(([rules, seed, turns]) => {
    const secret = generatePassword(rules, String(seed));
    const repeats = rules.repeats === 'in-guesses' ? 'anywhere' : rules.repeats;
    const guesses = Array.from({ length: turns }, (_, turn) =>
      generatePassword({ ...rules, repeats }, `${seed} ${turn}`),
    );
    return { rules, history: guesses.map((guess) => ({ guess, ...score(secret, guess) })) };
  });

export function everyFact({ min, max, length }) {
  const symbols = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const places = Array.from({ length }, (_, hole) => hole + 1);
  return symbols.flatMap((symbol) => [
    ...['present', 'absent'].map((kind) => ({ kind, symbol })),
    ...['at', 'not-at'].flatMap((kind) => places.map((place) => ({ kind, symbol, place }))),
  ]);
}

export function checkSteps(numRuns) {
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
  fc.assert(fc.property(positions, holds), { seed: 1, numRuns });
}
