// Release 912cc3a wrote each text, and what it read back is beside it.
import { expect, test } from 'vitest';
import { links, results, saves } from '../fixtures/formats.912cc3a.json';
import { readChallenge, readResults } from '../progress';
import { restore, toView } from '../puzzle';

test.each(saves)('the version 1 save of $about opens whole', ({ text, secret, view }) => {
  const game = restore(text).value;
  expect(game.secret).toEqual(secret);
  expect(toView(game)).toMatchObject(view);
});

test.each(results)('version 3 of results opens whole: $about', ({ text, games }) => {
  expect(readResults(text).value).toMatchObject(games);
});

test.each(links)('the version 3 link to $about opens whole', ({ token, challenge }) => {
  expect(readChallenge(token).value).toMatchObject(challenge);
});
