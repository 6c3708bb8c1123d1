import { describe, expect, test } from 'vitest';
import { en, mastermindEn } from '../../locales/en';
import { es, mastermindEs } from '../../locales/es';
import { fr, mastermindFr } from '../../locales/fr';
import { compileMastermind } from '../catalogue';
import { detailsIn } from '../parse';
import { createTools } from '../tools';
import { sentenceTables } from './sentences';

const row = (guess, exact, misplaced) => ({ guess: [...guess].map(Number), exact, misplaced });
const out = (symbol) => ({ kind: 'absent', symbol });

const reasonsFor = (reason, fact, ...history) =>
  [mastermindEn, mastermindEs, mastermindFr].map((messages) =>
    messages
      .step({ reason, proves: [fact], turns: [1, 2] }, history, String)
      .reason.replace(/\s/g, ' '),
  );

describe('two rows that add up', () => {
  const addUp = { pattern: 'rows-add-up', symbols: [] };

  test('name what they share, and say that it is out', () => {
    expect(reasonsFor(addUp, out(2), row('5749', 1, 1), row('5108', 0, 2))).toEqual([
      'Rows 1 and 2 share only 5, already out, so their 4 correct digits account for all 4 places.',
      expect.stringContaining('solo comparten 5, descartada'),
      expect.stringContaining('ne partagent que 5, absent'),
    ]);
  });

  test('share nothing only if nothing is in both', () => {
    expect(reasonsFor(addUp, out(2), row('3749', 1, 1), row('5108', 0, 2))).toEqual(
      ['share nothing', 'no comparten nada', 'ne partagent rien'].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });
});

describe('a comparison of two rows', () => {
  const swap = { pattern: 'swap', symbols: [2, 4], gone: [3, 9], gained: [], lost: [], turn: 2 };
  const first = row('56391', 1, 2);

  test('says that the new digits are out, if it rests on that', () => {
    expect(reasonsFor(swap, out(9), first, row('46152', 1, 2))).toEqual([
      'Row 2 swaps row 1’s 3 and 9 for 2 and 4, already out, yet loses no correct digits.',
      expect.stringContaining('2 y 4, descartadas, y no pierde ninguna'),
      expect.stringContaining('2 et 4, absents, et ne perd aucun'),
    ]);
  });

  test('names the digit that accounts for a loss', () => {
    expect(reasonsFor({ ...swap, lost: [3] }, out(9), first, row('46152', 1, 1))).toEqual(
      ['loses only 1 correct digit: 3.', 'solo pierde 1 (3).', 'ne perd que 3.'].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });

  test('says why a loss could not be made up for', () => {
    const reason = { ...swap, gained: [2], lost: [3] };
    expect(reasonsFor(reason, out(9), first, row('46152', 1, 2))[0]).toContain(
      'if it were in, more than 1 of its new digits would be in, but only 2 can be.',
    );
  });

  test('names the peg that a gain in place must come from', () => {
    const move = { pattern: 'move', symbols: [2, 3], gone: [8, 1], gained: [2], lost: [], turn: 2 };
    const fact = { kind: 'at', symbol: 2, place: 2 };
    expect(reasonsFor(move, fact, row('5810', 0, 1), row('5230', 1, 0))).toEqual(
      ['which can only be 2.', 'solo puede ser 2.', 'forcément 2.'].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });
});

describe('where the answer is pins', () => {
  const entries = Object.values({ ...sentenceTables.reasons, ...sentenceTables.steps });
  const NAMES = entries.flatMap(([, names]) => detailsIn(names));

  test.each([
    ['English', en, /correct/],
    ['Spanish', es, /correct[ao]/],
    ['French', fr, /\bbon(ne)?s?\b(?! place)/],
  ])('no sentence in %s counts correct symbols', (_, language, counting) => {
    const { lang, terms, texts } = compileMastermind(language);
    function sayAll(scoring) {
      const { reasons, steps } = texts({ ...createTools(lang, terms, 'symbols'), scoring });
      return [0, 1, 2].flatMap((count) =>
        Object.values({ ...reasons, ...steps }).map((say) =>
          say(Object.fromEntries(NAMES.map((name) => [name, count]))),
        ),
      );
    }
    expect(sayAll('counts').filter((text) => counting.test(text)).length).toBeGreaterThan(20);
    expect(sayAll('pins').filter((text) => counting.test(text))).toEqual([]);
  });
});
