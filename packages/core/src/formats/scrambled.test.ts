import { expect, test } from 'vitest';
import { randomSeed } from '..';
import stored from '../fixtures/scrambled.v1.json';
import { scramble, unscramble } from '../progress';

test.each(stored)('version 1 of $contents is written and read as ever', (lock) => {
  expect(scramble(lock.contents, lock.seed)).toBe(lock.text);
  expect(unscramble(lock.text).value).toEqual(lock.contents);
});

test('the same contents never look the same, and need no escaping in a link', () => {
  const contents = { secret: 'PLANET', prize: 'Under the mat' };
  const [one, other] = [scramble(contents, randomSeed()), scramble(contents, randomSeed())];
  expect(one.slice(-20)).not.toBe(other.slice(-20));
  expect(encodeURIComponent(one)).toBe(one);
  expect(unscramble(other).value).toEqual(contents);
});

test('spaces and closing punctuation are ignored, and any other harm is refused', () => {
  const [{ text, contents }] = stored;
  expect(unscramble(` ${text.slice(0, 9)}\n${text.slice(9)}).`).value).toEqual(contents);
  for (let at = 0; at < text.length - 1; at++) {
    const changed = text.slice(0, at) + (text[at] === 'x' ? 'y' : 'x') + text.slice(at + 1);
    for (const harmed of [text.slice(0, at), changed])
      expect(unscramble(harmed).error).toEqual({ code: 'damaged', field: 'scrambled' });
  }
  expect(unscramble(`2${text.slice(1)}`).error).toEqual({ code: 'newer-version', version: 2 });
});
