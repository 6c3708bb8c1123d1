import { expect, test, vi } from 'vitest';
import { toCode } from '../../build/texts-to-code';
import { en, toBugBusterMessages, toMastermindMessages } from '../locales/en';
import { es } from '../locales/es';
import { fr } from '../locales/fr';
import { compileBugBuster, compileMastermind } from './catalogue';
import { gardenTables, mastermindTables } from './tables';
import { createTools } from './tools';

const withTexts = (mastermind, lang = 'en') =>
  toMastermindMessages({
    ...en,
    common: { ...en.common, lang },
    mastermind: { ...en.mastermind, ...mastermind },
  });

test('a text agrees with its count and with what the symbols are called', () => {
  const { variants } = withTexts(
    {
      correctDigits:
        '{count, plural, one {# {symbol} {kind, select, letters {correcte} other {correct}}} other {# sur {length}}}',
    },
    'fr',
  );
  expect([0, 1, 2].map((count) => variants.letters.correctDigits(count, 5))).toEqual([
    '0 letter correcte',
    '1 letter correcte',
    '2 sur 5',
  ]);
  expect(variants.digits.correctDigits(1, 5)).toBe('1 digit correct');
});

test('a word that is the same in the plural needs no placeholder', () => {
  const messages = toMastermindMessages({ common: { lang: 'nl' }, table: { undosFigure: 'keer' } });
  expect([1, 2].map((count) => messages.undosFigure(count))).toEqual(['keer', 'keer']);
});

test.each([
  [
    '{turns} left',
    /mastermind\.guessesLeft cannot be used: there is no \{turns\}\. Its details: count/,
  ],
  ['{count, plural, one {# left}', /mastermind\.guessesLeft cannot be used/],
  ['Some left', /it must use details/],
  ['{count, number, percent}', /mastermind\.guessesLeft cannot be used: \{count\} has no styles/],
  ['{count, date}', /has no styles/],
  ['{count, plural, offset:1 other {# more}}', /mastermind\.guessesLeft.*cannot have an offset/],
  ['{count, plural, single {#} other {#}}', /“single” is not a plural form/],
  ['{count} {symbol, plural, other {#}}', /\{symbol\} is not a number/],
  ["{count} d'{symbol}", /a straight apostrophe hides \{symbol\}/],
  ['{0} left', /mastermind\.guessesLeft cannot be used: there is no \{0\}/],
  [{ one: '{0} left', other: '{0} left' }, /it must be text\. Write plurals as/],
])('the text %s is refused, and its key is named', (guessesLeft, message) => {
  expect(() => withTexts({ guessesLeft })).toThrow(message);
});

test.each([
  [toMastermindMessages, { common: { lang: 'pt_BR' } }, 'common.lang cannot be used: “pt_BR”'],
  [toBugBusterMessages, { common: { lang: 'pt_BR' } }, 'common.lang cannot be used: “pt_BR”'],
  [toMastermindMessages, { ...en, terms: { digits: { symbol: 'x' } } }, 'terms.digits cannot'],
  [toMastermindMessages, { ...en, steps: { so: 'So {row}' } }, 'steps.so cannot be used'],
  [toBugBusterMessages, { ...en, bugBuster: { bug: 'bee' } }, 'bugBuster.bug cannot be used'],
])('a catalogue that would fail in play is refused (%#)', (toMessages, language, message) => {
  expect(() => toMessages(language)).toThrow(message);
});

test('a text that no game shows is reported, and the rest of its catalogue is used', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(withTexts({ cluesColumn: 'Indices', won: 'Gagné' }).won).toBe('Gagné');
  expect(warn.mock.calls).toEqual([[expect.stringContaining('mastermind.cluesColumn')]]);
  warn.mockRestore();
});

test.each([mastermindTables, gardenTables])('no two texts of a game share a key (%#)', (tables) => {
  const keys = Object.values(tables).flatMap(Object.keys);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

/** Every text, with this number for each of its details. */
function sayAll(texts, parsed, count) {
  if (!parsed) return texts;
  if (!parsed.parts)
    return Object.keys(parsed).map((key) => sayAll(texts[key], parsed[key], count));
  const { details, byName } = parsed;
  if (!details) return texts;
  const isList = (name) => JSON.stringify(parsed.parts).includes(`"${name}","as":"list"`);
  const values = details.map((name, index) => (isList(name) ? [count, 9] : count + index));
  return byName
    ? texts(Object.fromEntries(details.map((name, index) => [name, values[index]])))
    : texts(...values);
}

const awkward = {
  common: { lang: 'en' },
  mastermind: { askRepeat: '`\\ ${row} <b> {row, selectordinal, one {#st} other {#th}}' },
};

test.each([en, es, fr, awkward])(
  'the build’s code says what the catalogue says (%#)',
  (language) => {
    for (const { lang, terms, texts } of [
      compileMastermind(language),
      compileBugBuster(language),
    ]) {
      const built = new Function(`return ${toCode(texts)}`)();
      for (const kind of ['digits', 'letters'])
        for (const count of [0, 1, 2, 1234.56]) {
          const tools = createTools(lang, terms, kind);
          expect(sayAll(built(tools), texts.parsed, count)).toEqual(
            sayAll(texts(tools), texts.parsed, count),
          );
        }
    }
  },
);
