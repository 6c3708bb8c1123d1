import fc from 'fast-check';
import { expect } from 'vitest';
import { generatePassword, parseRules, score } from '../../../mastermind';
import { must } from '../../../testing/helpers';
import { everyCode, fits, holdsFor } from '../../../testing/naive';
import { explain } from '..';
import { isClashLiterallyTrue, isLiterallyTrue } from './sentences';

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

const OPPOSITES = { present: 'absent', absent: 'present', at: 'not-at', 'not-at': 'at' };

/** Checks one step, and each of its links, from only what it names. `earlier` are the facts that it may use. */
export function checkStep(step, earlier, { rules, history }, seen = new Set()) {
  const { facts, proves, turns, uses, reason } = step;
  const fitting = (given) =>
    codesOf(rules).filter((code) => given.every((fact) => holdsFor(fact, code)));
  const inRows = (codes, rows) =>
    codes.filter((code) => rows.every((turn) => fits(code, history[turn - 1])));
  const allowed = fitting(uses);
  expect(earlier).toEqual(expect.arrayContaining(uses));
  expect(inRows(allowed, turns).every((code) => proves.every((fact) => holdsFor(fact, code)))).toBe(
    true,
  );
  expect(facts).toEqual(expect.arrayContaining(proves));
  seen.add(reason.pattern);

  if (reason.pattern !== 'suppose') {
    // In pencil, the facts may already leave no code.
    if (allowed.length)
      expect(isLiterallyTrue(step, history, allowed), JSON.stringify([history, step])).toBe(true);
  } else if (reason.chain) {
    const { chain, clash } = reason;
    const pencilled = [...uses, { ...proves[0], kind: OPPOSITES[proves[0].kind] }];
    expect([proves.length, chain.length <= 5]).toEqual([1, true]);
    for (const link of chain) {
      expect(link.reason.pattern).not.toBe('suppose');
      checkStep(link, pencilled, { rules, history }, seen);
      pencilled.push(...link.proves);
    }
    expect(pencilled).toEqual(expect.arrayContaining(clash.uses));
    expect(inRows(fitting(clash.uses), clash.turn ? [clash.turn] : [])).toEqual([]);
    expect(
      isClashLiterallyTrue(clash, history, fitting(clash.uses)),
      JSON.stringify([history, clash]),
    ).toBe(true);
    seen.add(clash.kind);
  }
}

const listed = new Map();
function codesOf(rules) {
  if (!listed.has(rules)) listed.set(rules, everyCode(rules));
  return listed.get(rules);
}

/** Returns the patterns and clashes that were met. */
export function checkSteps(numRuns) {
  const seen = new Set();
  const holds = (position) => {
    const { rules, history } = position;
    const codes = codesOf(rules).filter((code) => history.every((turn) => fits(code, turn)));
    const isTrue = (fact) => codes.every((code) => holdsFor(fact, code));
    const settled = everyFact(rules).filter(isTrue);

    const told = [];
    for (const step of must(explain(position))) {
      checkStep(step, told, position, seen);
      expect(step.facts.every(isTrue)).toBe(true);
      told.push(...step.facts);
    }

    const isAbsent = ({ symbol }) =>
      told.some((fact) => fact.kind === 'absent' && fact.symbol === symbol);
    expect(told).toEqual(
      expect.arrayContaining(settled.filter((fact) => fact.kind !== 'not-at' || !isAbsent(fact))),
    );
  };
  fc.assert(fc.property(positions, holds), { seed: 1, numRuns });
  return seen;
}
