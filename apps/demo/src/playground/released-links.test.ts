import { unscramble } from '@games/core/progress';
import { expect, test } from 'vitest';
import released from '../../e2e/fixtures/storage.v3.json';
import { playLink } from './html-snippets';
import { planOf } from './setup';

// The languages on offer are known only to a built site.
const queryOf = (address) => ({
  ...Object.fromEntries(new URL(address, 'https://example.com').searchParams),
  lang: 'en',
});

const hasWord = ({ playground }) => playground.includes('word=');

function linkFor(playground) {
  const { setup, fault } = planOf(queryOf(playground), 'en');
  expect(fault).toBeUndefined();
  return queryOf(playLink(setup, ''));
}

// The link holds the deal and the storage key, so a maker who copies it again costs no player a game.
test.each(released.embeds.filter((embed) => !hasWord(embed)))(
  "release 912cc3a's address for $about gives the link that it gave",
  ({ playground, path }) => expect(linkFor(playground)).toEqual(queryOf(path)),
);

test.each(released.embeds.filter(hasWord))(
  "release 912cc3a's address for $about gives the same lock, scrambled",
  ({ playground, path }) => {
    const { scrambled, ...link } = linkFor(playground);
    expect({ ...link, ...unscramble(scrambled).value }).toEqual({
      ...queryOf(path),
      'storage-key': expect.any(String),
      'play-again': undefined,
      'allow-give-up': 'true',
    });
  },
);
