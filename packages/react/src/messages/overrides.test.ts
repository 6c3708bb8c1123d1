import { describe, expect, test } from 'vitest';
import { describeError } from '../describe-error';
import { bugBusterEn, mastermindEn } from '../locales/en';
import { bugBusterEs, mastermindEs } from '../locales/es';
import { createTexts } from './resolve';
import { createGardenTexts } from './resolve-garden';
import { bugBusterSection } from './sections/bug-buster';
import { coachSection } from './sections/coach';
import { guideSection } from './sections/guide';
import { playSection } from './sections/play';
import { reasonsSection } from './sections/reasons';
import { solverSection } from './sections/solver';
import { verdictsSection } from './sections/verdicts';

const RULES = { length: 4, min: 1, max: 6, maxTurns: 8, repeats: 'anywhere', hardMode: false };
const STEP = {
  proves: [{ kind: 'absent', symbol: 1 }],
  turns: [1],
  reason: { pattern: 'nothing-right', symbols: [] },
};
const HISTORY = [{ guess: [1, 1, 1, 1], exact: 0, misplaced: 0 }];

describe('plain text', () => {
  test('names its details, in any order, or none of them', () => {
    const messages = createTexts(
      { lost: 'Too bad', hardMode: '{clue} ({code}, {row})', won: "All {symbols} '{'in'}'" },
      'letters',
    )(playSection);
    expect([messages.lost('A B'), messages.hardMode(2, 'A B', 'No.'), messages.won]).toEqual([
      'Too bad',
      'No. (A B, 2)',
      'All letters {in}',
    ]);
  });

  test('has numbers and lists written as its language writes them', () => {
    const texts = createTexts({ lang: 'de', codesLeft: '{count}', conflict: '{rows}' });
    expect([texts(coachSection).codesLeft(1296), texts(solverSection).conflict([1, 3])]).toEqual([
      '1.296',
      '1 und 3',
    ]);
  });

  test('does not read a detail’s value as a pattern', () => {
    const { notADigit } = createTexts({ notADigit: '{character}?' })(playSection);
    expect(['{', '$&', '{character}'].map((typed) => notADigit(typed))).toEqual([
      '{?',
      '$&?',
      '{character}?',
    ]);
  });

  test.each([
    [
      playSection,
      'instructions',
      '{shape} in {maxTurns}',
      [RULES, false],
      '4 digits from 1 to 6, repeats allowed in 8',
    ],
    [playSection, 'shape', '{length}, {min}–{max}', [RULES], '4, 1–6'],
    [playSection, 'key', 'Key {peg}', ['3', 'certain'], 'Key 3'],
    [playSection, 'refused', 'No', [{ code: 'other' }], 'No'],
    [verdictsSection, 'fact', 'See {peg}', [{ kind: 'present' }, '3'], 'See 3'],
    [coachSection, 'suggestion', '{code}/{count}', ['1 2', { remaining: 7 }], '1 2/7'],
    [verdictsSection, 'verdict', '{skill}%', [80, true], '80%'],
    [
      verdictsSection,
      'stronger',
      '{code}: {codes}, {count}',
      ['1 2', 2, 10 / 3],
      '1 2: 2 codes, 3.3',
    ],
    [verdictsSection, 'narrowed', '{count} to {codes}', [9, 1], '9 to 1 code'],
    [solverSection, 'solverGuess', '{code} of {count}', ['1 2', 7], '1 2 of 7'],
    [solverSection, 'solverInstructions', 'Pick {length}', [4, 1, 6, true], 'Pick 4'],
    [
      reasonsSection,
      'step',
      'As {reason}',
      [STEP, HISTORY, String],
      { fact: '1 is out.', reason: 'As Row 1 has no correct digits.' },
    ],
    [bugBusterSection, 'place', '{row}/{column}', [{ x: 1, y: 2 }], '2/1'],
    [bugBusterSection, 'missed', '{direction}: {cell}', ['A1'], 'on the spot: A1'],
    [guideSection, 'guideNote', '{percent}%', [0], '0%'],
    [guideSection, 'strayed', '{count} off', [0], '0 off'],
    [guideSection, 'evenPick', 'Even', [true], 'Even'],
    [guideSection, 'goodPick', 'Good', [false], 'Good'],
    [guideSection, 'poorPick', '{cell} {percent}', [true, 'A1', 40], 'A1 40'],
  ])('replaces a composed message (%#)', (section, key, text, details, words) => {
    const create = [bugBusterSection, guideSection].includes(section)
      ? createGardenTexts
      : createTexts;
    expect(create({ [key]: text })(section)[key](...details)).toEqual(words);
  });

  test('is taken for every message of each game', () => {
    for (const [create, all] of [
      [createTexts, mastermindEn],
      [createGardenTexts, bugBusterEn],
    ]) {
      const keys = Object.keys(all).filter((key) => typeof all[key] !== 'object' && key !== 'lang');
      expect(() => create(Object.fromEntries(keys.map((key) => [key, 'Mine'])))).not.toThrow();
    }
  });
});

test('a function is given the details in order, and other messages build on it', () => {
  const texts = createTexts({
    lost: (code) => `It was ${code}.`,
    shape: ({ length }) => `${length} pegs`,
  });
  expect(texts(playSection).lost('1 2')).toBe('It was 1 2.');
  expect(texts(playSection).instructions(RULES, false)).toContain('password: 4 pegs.');
  expect(texts(solverSection).solverInstructions(3, 1, 6, true)).toContain('Think of 3 pegs,');
});

test('every message of a language is taken when it is passed by itself', () => {
  const { refused } = createTexts(mastermindEs.variants.letters)(playSection);
  const { place } = createGardenTexts({ ...bugBusterEs, catalogue: undefined })(bugBusterSection);
  expect([refused, place]).toEqual([mastermindEs.variants.letters.refused, bugBusterEs.place]);
});

test('a host’s text goes into a language’s composed messages, worded for its symbols', () => {
  const given = { ...mastermindEs, goal: 'Abre la puerta con {symbols}.', won: undefined };
  const messages = createTexts(given, 'letters')(playSection);
  expect(messages.instructions(RULES, false)).toMatch(/4 letras.* Abre la puerta con letras\.$/);
  expect(messages.won).toBe(mastermindEs.won);
});

test('part of a group leaves the rest of it', () => {
  const { species } = createGardenTexts({ ...bugBusterEs, species: { pacer: { name: 'Yoyó' } } })(
    guideSection,
  );
  expect(species).toEqual({
    ...bugBusterEs.species,
    pacer: { ...bugBusterEs.species.pacer, name: 'Yoyó' },
  });
});

test.each([
  [
    createTexts,
    { lost: 'It was {secret}.' },
    'messages.lost cannot be used: there is no {secret}. Its details: code',
  ],
  [createTexts, { lost: 'It was {code' }, 'messages.lost cannot be used: there is no {code.'],
  [createTexts, { lost: '{constructor}' }, 'messages.lost cannot be used'],
  [createTexts, { guessesLeft: '{count, plural, other {#}}' }, 'need a catalogue'],
  [createTexts, { turnWon: 'Guess {turn}' }, 'messages.turnWon cannot be used: there is no {turn}'],
  [createTexts, { showMe: 'Show {row}' }, 'messages.showMe cannot be used: there is no {row}'],
  [createTexts, { won: () => 'Yes' }, 'messages.won cannot be used: it must be text.'],
  [createTexts, { lost: 3 }, 'messages.lost cannot be used: it must be text or a function.'],
  [createTexts, { lots: 'Too bad' }, 'messages.lots cannot be used: there is no such message.'],
  [createTexts, { cluesColumn: 'Clues' }, 'messages.cluesColumn cannot be used'],
  [createTexts, { lang: 'pt_BR' }, 'messages.lang cannot be used: “pt_BR” is not a language tag'],
  [createTexts, bugBusterEs, 'another game’s'],
  [createGardenTexts, mastermindEs, 'another game’s'],
  [createGardenTexts, { lost: 'It was {code}.' }, 'messages.lost cannot be used'],
  [
    createGardenTexts,
    { bug: 'the bee' },
    'messages.bug cannot be used: it must hold alive, winning, killed.',
  ],
  [
    createGardenTexts,
    { species: { pacer: { name: 1 } } },
    'messages.species.pacer.name cannot be used',
  ],
  [
    createGardenTexts,
    { species: { racer: {} } },
    'messages.species cannot be used: it has no racer.',
  ],
])('a mistake is refused before any section is read (%#)', (create, given, message) => {
  expect(() => create(given)).toThrow(message);
});

test.each([
  [{ code: 'game-over' }, bugBusterEs, bugBusterEs.gameOver],
  [{ code: 'must-move' }, { mustMove: 'Move!', won: 'Got {score}', tooLong: '{hop}' }, 'Move!'],
  [{ code: 'too-long', limit: 9 }, { ...mastermindEs, tooLong: 'Máx. {limit}' }, 'Máx. 9'],
  [{ code: 'other' }, bugBusterEs, 'Esa jugada no se ha aceptado.'],
])('describeError takes either game’s messages (%#)', (error, messages, words) => {
  expect(describeError(error, { messages })).toBe(words);
});
