import { expect, test } from 'vitest';
import released from '../../e2e/fixtures/storage.v3.json';
import { playLink } from './html-snippets';
import { planOf } from './setup';

// The languages on offer are known only to a built site.
const queryOf = (address) => ({
  ...Object.fromEntries(new URLSearchParams(address.split('?')[1])),
  lang: 'en',
});

// The link holds the deal and the storage key, so a maker who copies it again costs no player a game.
test.each(released.embeds)(
  "release 912cc3a's address for $about gives the link that it gave",
  ({ playground, path }) => {
    const { setup, fault } = planOf(queryOf(playground), 'en');
    expect(fault).toBeUndefined();
    expect(queryOf(playLink(setup, ''))).toEqual(queryOf(path));
  },
);
