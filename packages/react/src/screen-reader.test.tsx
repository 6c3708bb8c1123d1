import { createGame, play, toView } from '@games/core/bug-buster';
import { virtual } from '@guidepup/virtual-screen-reader';
import { waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { BugBuster, BugBusterSafari, Mastermind } from '.';
import { SECRET, show } from './testing/play';

afterEach(() => virtual.stop());

async function start(game) {
  const { container } = show(game);
  // The reader drives the page from outside React's test scope, as a real one does.
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  await virtual.start({ container });
}

/** Reads on, as a listener would, until it comes to the phrase. */
async function readTo(phrase) {
  for (let step = 0; step < 600; step++) {
    await virtual.next();
    if (phrase.test(await virtual.lastSpokenPhrase())) return;
  }
  throw new Error(`Never heard ${phrase}`);
}

async function activate(phrase) {
  await readTo(phrase);
  await virtual.act();
}

const hear = (words) =>
  waitFor(async () =>
    expect(
      (await virtual.spokenPhraseLog()).filter((phrase) => phrase.startsWith('polite:')).join('\n'),
    ).toContain(words),
  );

test('Mastermind is played by ear: typed, copied, held, noted and won', async () => {
  await start(<Mastermind secret={SECRET} />);
  await readTo(/^textbox, Your guess/);
  await virtual.type('89745');
  await virtual.press('Enter');
  await hear('4 of 5 correct digits. 3 of 5 correct locations. 9 guesses remaining.');
  await readTo(/^Guess 1: 8 9 7 4 5\. 4 of 5 correct digits/);
  await activate(/^button, Copy guess 1/);
  await activate(/^button, Place 4: 4/);
  await activate(/^button, 3$/);
  await hear('Place 4: 3');
  await activate(/^button, Hold/);
  await hear('Place 4: 3, held');
  await activate(/^button, Place 5: 5/);
  await activate(/^button, 4$/);
  await activate(/^button, Notes/);
  await activate(/^button, Row 1, place 5: 5/);
  await hear('5 in place 5, not here');
  await activate(/^button, Grid of notes/);
  await waitFor(() => expect(document.querySelector('[role=grid]')).not.toBeNull());
  await activate(/^button, 1 in place 1/);
  await hear('1 in place 1, not here');
  await activate(/^button, Done/);
  await activate(/^button, Guess$/);
  await hear('The treasure is yours');
  await readTo(/^button, Yes/);
});

test('Bug Buster is played by ear, with a miss and a catch', async () => {
  await start(<BugBuster seed="b" />);
  await readTo(/^button, column 3, row 3, the bug/);
  let game = createGame({ seed: 'b' });
  for (const [status, words] of [
    ['playing', '4 moves remaining'],
    ['won', 'scored 80'],
  ]) {
    const pick = toView(game).reachable.find(
      (cell) => toView(play(game, cell).value).status === status,
    );
    game = play(game, pick).value;
    await activate(new RegExp(`^button, column ${pick.x}, row ${pick.y},.*in reach`));
    await hear(words);
  }
  await readTo(/^button, Play again/);
});

test('a safari is played by ear: watched, stepped back, crossed off and swatted', async () => {
  await start(<BugBusterSafari seed="a" />);
  await activate(/^button, Watch/);
  await hear('Now worth 90');
  await activate(/^button, Pacer/);
  await activate(/^button, Previous hop/);
  await hear('Hop 1 of 2');
  await activate(/^button, Next hop/);
  await activate(/^button, column \d, row \d,.*in reach/);
  await hear('!');
});
