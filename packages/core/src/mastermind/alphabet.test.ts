import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { daily } from '..';
import { readChallenge, readResults } from '../progress';
import { must } from '../testing/helpers';
import {
  createGame,
  formatCode,
  parseGuess,
  parseRules,
  play,
  presets,
  restore,
  save,
  toView,
} from '.';

const A_TO_Z = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ENGLAND = '🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';
const rulesFor = (alphabet, length = 4) => must(parseRules({ alphabet, length }));
const fixture = (name) => readFileSync(`${import.meta.dirname}/../fixtures/${name}`, 'utf8').trim();

test('an alphabet sets the range, over any preset, and digits are left as they were', () => {
  const rules = must(parseRules({ ...presets.classic, alphabet: A_TO_Z }));
  expect(rules).toMatchObject({ min: 0, max: 25 });
  expect(must(parseRules(rules))).toEqual(rules);
  expect(must(parseRules({}))).toStrictEqual(presets.password);
  expect([formatCode([18, 0, 11, 19], rules), formatCode([8, 9], presets.password)]).toEqual([
    'S A L T',
    '8 9',
  ]);
});

test.each([
  [A_TO_Z, ['salt', 'SALT', ' s-a-l-t\r', 'ｓａｌｔ', '“S, A, L, T”'], 'S A L T'],
  ['AÁEÉNÑ', ['áéña', 'a\u0301e\u0301n\u0303a'], 'Á É Ñ A'],
  ['ΑΛΟΣΩ', ['αλος', 'αλοσ'], 'Α Λ Ο Σ'],
  ['абвгдеёй', ['ЁЙДА'], 'ё й д а'],
  ['IİKS', ['ıiks'], 'I İ K S'],
  ['II\u0307MRZ', ['izmi', 'İZMİ'], 'I\u0307 Z M I\u0307'],
  [A_TO_Z, ['café', 'cafe\u0301', 'ÇÀFÉ'], 'C A F E'],
  [`${ENGLAND}${SCOTLAND}🍋🍓`, [`${SCOTLAND}🍋${ENGLAND}🍓`], `${SCOTLAND} 🍋 ${ENGLAND} 🍓`],
  ['ASßT', ['ẞast', 'ßAST'], 'ß A S T'],
  ['あいうえお', ['あ、い、う、お'], 'あ い う お'],
  ['❤️👍🏽🍋👨‍👩‍👧', ['❤ 👍🏽 👨‍👩‍👧 🍋'], '❤️ 👍🏽 👨‍👩‍👧 🍋'],
  ['0123ABCD', ['a1b2', 'a١b٢'], 'A 1 B 2'],
  ['+-*/', ['-+/*'], '- + / *'],
])('%s reads %j', (alphabet, typed, spelled) => {
  const rules = rulesFor(alphabet);
  for (const text of typed) expect(formatCode(must(parseGuess(text, rules)), rules)).toBe(spelled);
});

test('what is not in the alphabet is named, digits too', () => {
  expect(parseGuess('s4lt', rulesFor(A_TO_Z)).error.character).toBe('4');
  expect(parseGuess('sølt', rulesFor(A_TO_Z)).error.character).toBe('ø');
});

test.each(
  [
    ['', '2 to 36'],
    ['A', '2 to 36'],
    [`${A_TO_Z}0123456789+`, '2 to 36'],
    ['A'.repeat(1e6), '2 to 36'],
    ['ABCa', '“a” twice'],
    ['Éde\u0301', 'twice'],
    ['A B C', 'spaces'],
    ['AB\u200b', 'invisible'],
    [['A', 'B'], 'text'],
    [null, 'text'],
  ].map(([alphabet, cause]) => [cause, alphabet]),
)('a bad alphabet is refused with %j', (cause, alphabet) => {
  expect(parseRules({ alphabet, length: 2 }).error).toMatchObject({
    field: 'alphabet',
    message: expect.stringContaining(cause),
  });
});

test('a word lock is stored as version 2 of a save, a result and a link', () => {
  const [rules, secret] = [rulesFor(A_TO_Z), [18, 0, 11, 19]];
  const game = must(play(createGame({ rules, secret }), secret));
  const result = { id: 'a', finishedAt: 0, hintsUsed: 0, game: 'mastermind', view: toView(game) };
  const challenge = { game: 'mastermind', rules, secret };
  const written = [save(game), daily.writeResult(result), daily.encodeChallenge(challenge)];
  expect(written).toEqual(fixture('word-lock.v2.txt').split('\n'));
  expect(
    [restore(written[0]), readResults(written[1]), readChallenge(written[2])].map(must),
  ).toEqual([game, [result], challenge]);
});
