import { button, enter, expect, status } from './helpers';
import { SCRIPT, test } from './host-page';

const rows = (page) => page.locator('[data-state="played"]');

test('props are properties, which may be set before the script loads', async ({ page, host }) => {
  await host(`<games-mastermind rules="classic"></games-mastermind><script>
    saved = {};
    finished = [];
    const star = Object.assign(document.createElement('b'), { textContent: '★' });
    Object.assign(document.querySelector('games-mastermind'), {
      rules: { length: 2, max: 3 },
      secret: [1, 2],
      symbols: ['♠', '♥', { content: star, label: 'star' }],
      messages: { won: 'Open sesame' },
      storageKey: 'door',
      storage: { getItem: async (key) => saved[key] ?? null, setItem: async (key, text) => void (saved[key] = text) },
      onFinish: ({ view }) => finished.push(view.status),
    });
  </script>${SCRIPT}`);
  await expect(button(page, 'star')).toHaveText('★');
  await expect(status(page)).toContainText('10 guesses');
  await enter(page, '♠♥');
  await expect(status(page)).toContainText('Open sesame');
  await expect
    .poll(() => page.evaluate(() => [Object.keys(window.saved), window.finished]))
    .toEqual([['door'], ['won']]);

  await page.locator('games-mastermind').evaluate((game) => {
    game.secret = game.symbols = undefined;
    game.setAttribute('rules', 'bulls and cows');
  });
  await expect(page.getByText('4 digits from 0 to 9')).toBeVisible();
});

test('a page controls a game through view and onPlay', async ({ page, host }) => {
  await host(`<games-mastermind></games-mastermind><script>
    const game = document.querySelector('games-mastermind');
    const rules = { length: 5, min: 1, max: 9, maxTurns: 10, repeats: 'in-guesses', hardMode: false };
    game.view = { rules, history: [], status: 'playing', turnsLeft: 10 };
    game.onPlay = (guess) => {
      game.view = { rules, history: [{ guess, exact: 3, misplaced: 0 }], status: 'playing', turnsLeft: 9 };
    };
  </script>${SCRIPT}`);
  await enter(page, '12345');
  await expect(status(page)).toContainText('3 of 5 correct locations');
  await expect(rows(page)).toHaveCount(1);
});

test('a lock takes its clues, and an ending is shown when it is over', async ({ page, host }) => {
  const clues = ['682 1 0', '614 0 1', '206 0 2', '738 0 0', '780 0 1'].map((row) => {
    const [guess, exact, misplaced] = row.split(' ');
    return { guess: [...guess].map(Number), exact: +exact, misplaced: +misplaced };
  });
  await host(`${SCRIPT}<games-puzzle clues='${JSON.stringify(clues)}'>
    <p slot="ending">Thanks</p><p slot="ending" data-when="won">Gold</p></games-puzzle>`);
  await expect(rows(page)).toHaveCount(5);
  await expect(page.getByText('Thanks')).toBeHidden();
  await page.locator('games-puzzle').evaluate((lock) => lock.giveUp());
  await expect(page.getByText('Thanks')).toBeVisible();
  await expect(page.getByText('Gold')).toBeHidden();
  await page.locator('games-puzzle').evaluate((lock) => (lock.retry(), lock.play('042')));
  await expect(page.getByText('Gold')).toBeVisible();
});

test('a page supplies a language as plain data, and a bad text is named', async ({
  page,
  host,
}) => {
  await host(`${SCRIPT}<games-mastermind></games-mastermind>`);
  const translate = (guessesLeft) =>
    page.locator('games-mastermind').evaluate(async (game, text) => {
      const address = new URL('catalogue.json', document.querySelector('script').src);
      const catalogue = await (await fetch(address)).json();
      catalogue.common.lang = 'de';
      catalogue.mastermind.guessesLeft = text;
      game.catalogue = catalogue;
    }, guessesLeft);
  await translate('Noch {count, plural, one {# Versuch} other {# Versuche}}.');
  await expect(status(page)).toHaveText('Noch 10 Versuche.');
  await translate('Noch {turns}.');
  await expect(page.getByRole('alert')).toContainText('mastermind.guessesLeft cannot be used');
});

test('a key that the game used goes no further, and others do', async ({ page, host }) => {
  await host(`${SCRIPT}<games-mastermind rules='{"alphabet": "BESTAL", "length": 4}'></games-mastermind><script>
    taken = [];
    addEventListener('keydown', (event) => {
      if (event.target.matches('input')) return;
      taken.push(event.key);
      if (event.key === 's') event.preventDefault();
    });
  </script>`);
  await button(page, 'S').focus();
  await page.keyboard.type('sbet');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox')).toHaveValue(/^sbet$/i);
  expect(await page.evaluate(() => window.taken)).toEqual(['Escape']);
});

test('in a scaled element, a dragged peg stays under the pointer', async ({ page, host }) => {
  await host(
    `${SCRIPT}<div style="transform: scale(.6)"><games-mastermind></games-mastermind></div>`,
  );
  const key = await button(page, '4').boundingBox();
  const to = { x: key.x - 150, y: key.y - 120 };
  await page.mouse.move(key.x + 4, key.y + 4);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await expect(async () => {
    const peg = await button(page, '4').locator('[data-digit]').boundingBox();
    expect(Math.hypot(peg.x + peg.width / 2 - to.x, peg.y + peg.height / 2 - to.y)).toBeLessThan(3);
  }).toPass();
});

test('a message is plain text with details, and a mistake in one is refused at once', async ({
  page,
  host,
}) => {
  await host(`<games-mastermind rules='{"length":2,"maxTurns":1}' secret="12" messages='{"lost":"Too bad: {code}"}'></games-mastermind>
    <games-mastermind messages='{"turnWon":"Guess {turn}"}'></games-mastermind>
    <games-bug-buster messages='{"lots":"Too bad"}'></games-bug-buster>${SCRIPT}`);
  await expect(page.getByText('messages.turnWon cannot be used')).toBeVisible();
  await expect(page.getByText('messages.lots cannot be used')).toBeVisible();
  await enter(page, '34');
  await expect(status(page)).toContainText('Too bad: 1 2');
});

test('an element takes a skin, and only its own dir turns it', async ({ page, host }) => {
  await host(`${SCRIPT}<div dir="rtl"><games-safari skin="plain"></games-safari></div>`);
  const root = page.locator('[data-game]');
  await expect(root).toHaveAttribute('data-skin', 'plain');
  await expect(root).toHaveCSS('direction', 'ltr');
  const game = page.locator('games-safari');
  await game.evaluate((safari) => Object.assign(safari, { dir: 'rtl', skin: 'wood' }));
  await expect(game).toHaveAttribute('dir', 'rtl');
  await expect(root).toHaveCSS('direction', 'rtl');
  await expect(root).toHaveAttribute('data-skin', 'wood');
});

test('renderEnding gives text, or a node that lives on through renders', async ({ page, host }) => {
  await host(`<games-mastermind secret="89734"></games-mastermind><script>
    document.querySelector('games-mastermind').renderEnding = ({ view }) =>
      view.status === 'lost'
        ? 'Next time'
        : Object.assign(document.createElement('button'), {
            textContent: 'Claim',
            onclick: ({ target }) => (target.textContent = 'Claimed'),
          });
  </script>${SCRIPT}`);
  const game = page.locator('games-mastermind');
  const story = page.locator('[data-part="story"]');
  await game.evaluate((element) => element.giveUp());
  await expect(story).toHaveText('Next time');
  await game.evaluate((element) => (element.retry(), element.play('89734')));
  await button(page, 'Claim').click();
  await game.evaluate((element) => (element.skin = 'plain'));
  await expect(page.locator('[data-game]')).toHaveAttribute('data-skin', 'plain');
  await expect(button(page, 'Claimed')).toBeFocused();
});

test('a child in the story slot replaces our ending, here only after a win', async ({
  page,
  host,
}) => {
  await host(`${SCRIPT}<games-mastermind secret="89734">
    <p slot="story" data-when="won">Coupon</p></games-mastermind>`);
  const game = page.locator('games-mastermind');
  const story = page.locator('[data-part="story"]');
  await game.evaluate((element) => element.giveUp());
  await expect(game).toHaveAttribute('data-status', 'lost');
  await expect(story).toHaveCount(0);
  await game.evaluate((element) =>
    element.insertAdjacentHTML('beforeend', '<p slot="story">Bye</p>'),
  );
  await expect(page.getByText('Bye')).toBeVisible();
  await expect(page.getByText('Coupon')).toBeHidden();
  await game.evaluate((element) => (element.retry(), element.play('89734')));
  await expect(page.getByText('Coupon')).toBeVisible();
});
