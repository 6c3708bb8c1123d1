import { readFileSync } from 'node:fs';

import { demo } from './copies';
import {
  button,
  cell,
  enter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  phone,
  planPicks,
  status,
  swat,
} from './helpers';
import { SCRIPT, test } from './host-page';

const mastermind = (attributes = 'secret="89734"') =>
  `<games-mastermind ${attributes}></games-mastermind>`;

const RECORDER = `<script>heard = [];
  for (const type of ['games-move', 'games-refuse', 'games-finish'])
    document.addEventListener(type, (event) => heard.push([event.target.localName, type, event.detail]));
</script>`;

const heard = (page) => page.evaluate(() => window.heard);
const set = (game, name, value) =>
  game.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

test('one script and one tag play a game with its coach, and the events bubble', async ({
  page,
  host,
}) => {
  await host(RECORDER + SCRIPT + mastermind('secret="89734" coach'));
  await expect(page.getByText('15,120 codes')).toBeVisible();
  await enter(page, '12', '12345');
  await button(page, 'Hint').click();
  await expect(page.locator('[data-part="hint"]')).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await expectAccessible(page);
  await button(page, 'Close').click();
  await page.getByRole('textbox').fill('');
  for (const name of [...'89734', 'Guess'])
    await page
      .locator('[part~=keypad], [part~=entry]')
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .click();
  await expect(status(page)).toContainText('The treasure is yours');
  await expect
    .poll(() => heard(page))
    .toMatchObject([
      ['games-mastermind', 'games-refuse', { error: { code: 'too-few' } }],
      ['games-mastermind', 'games-move', { move: [1, 2, 3, 4, 5], turn: 1 }],
      ['games-mastermind', 'games-move', { turn: 2 }],
      ['games-mastermind', 'games-finish', { view: { status: 'won' }, hintsUsed: 1 }],
    ]);
  expect(await page.evaluate(() => document.styleSheets.length)).toBe(0);
});

test.describe('on a phone', () => {
  test.use(phone);
  test('all four play by touch on one page, with the script there twice', async ({
    page,
    host,
  }) => {
    await host(`${RECORDER}${SCRIPT}${SCRIPT.replace('.js', '.js?again')}
      ${mastermind()}${mastermind('rules="classic" seed="1"')}
      <games-puzzle secret="89734" seed="1" level="2"></games-puzzle>
      <games-safari seed="1"></games-safari>`);
    const [first, second] = await page.locator('games-mastermind').all();
    for (const name of [...'12345', 'Guess']) await button(first, name).tap();
    await expect(status(first)).toContainText('9 guesses remaining');
    await expect(status(second)).toHaveText('10 guesses remaining.');
    await expect(status(page.locator('games-puzzle'))).toContainText('Find the code');
    await enter(page.locator('games-puzzle'), '89734');
    await page.getByRole('button', { name: /^Watch/ }).tap();
    await page.locator('games-safari').evaluate((safari) => {
      const bugs = Object.assign(document.createElement('div'), { id: 'bugs' });
      bugs.innerHTML = '<games-bug-buster seed="1"></games-bug-buster>';
      safari.after(bugs);
    });
    await swat(page.locator('#bugs'), planPicks({ seed: '1' }, 0), 'tap');
    await expect
      .poll(async () => (await heard(page)).map(([tag, type]) => `${tag} ${type}`).sort())
      .toEqual([
        'games-bug-buster games-finish',
        'games-bug-buster games-move',
        'games-mastermind games-move',
        'games-puzzle games-finish',
        'games-puzzle games-move',
        'games-safari games-move',
      ]);
    await expectNoSidewaysScroll(page);
  });
});

test('keys work inside the shadow root, and a win keeps the focus', async ({ page, host }) => {
  await host(`${SCRIPT}<games-bug-buster seed="1"></games-bug-buster>${mastermind()}`);
  await cell(page, { x: 3, y: 3 }).focus();
  await page.keyboard.press('ArrowLeft');
  await expect(cell(page, { x: 2, y: 3 })).toBeFocused();
  await button(page, '1').focus();
  await page.keyboard.type('89734\n');
  await expect(page.locator('games-mastermind [data-part="ending"]')).toBeFocused();
});

test('the tokens, the theme and ::part reach in, and the page’s own rules do not', async ({
  page,
  host,
}) => {
  await host(`${SCRIPT}<style>
    main { --games-accent: rgb(170, 0, 0) } button { display: none }
    games-mastermind::part(key) { border-radius: 1px }
    games-mastermind::part(status) { font-style: italic }</style>${mastermind()}`);
  await expect(button(page, 'Guess')).toHaveCSS('background-color', 'rgb(170, 0, 0)');
  await expect(button(page, '1')).toHaveCSS('border-radius', '1px');
  await expect(status(page)).toHaveCSS('font-style', 'italic');
  const card = page.locator('[part~=card]');
  const [light, dark] = [/srgb 1 0\.98/, /srgb 0\.133/];
  await expect(card).toHaveCSS('background-color', light);
  await set(page.locator('html'), 'style', '--games-dark: 100%');
  await expect(card).toHaveCSS('background-color', dark);
  await set(page.locator('html'), 'data-theme', 'light');
  await expect(card).toHaveCSS('background-color', light);
  await set(page.locator('games-mastermind'), 'data-theme', 'dark');
  await expect(card).toHaveCSS('background-color', dark);
});

test('a changed attribute takes effect, and only a new deal ends the game', async ({
  page,
  host,
}) => {
  await host(SCRIPT + mastermind());
  const game = page.locator('games-mastermind');
  await enter(page, '12345');
  await set(page.locator('html'), 'lang', 'es-MX');
  await expect(status(game)).toContainText('9 intentos restantes');
  await set(game, 'lang', 'de');
  await set(game, 'coach', '');
  await expect(button(page, 'Hint')).toBeVisible();
  await set(game, 'coach', 'false');
  await expect(button(page, 'Hint')).toBeHidden();
  await expect(status(game)).toContainText('9 guesses remaining');
  await game.evaluate((element) => {
    element.setAttribute('rules', '{“alphabet”: “ALST”, “length”: 4}');
    element.setAttribute('secret', ' salt ');
    element.play('SALT');
  });
  await expect(status(game)).toContainText('The treasure is yours');
  await game.evaluate((element) => element.removeAttribute('secret'));
  await set(game, 'rules', 'Bulls and Cows');
  await expect(game).toContainText('from 0 to 9');
});

test('actions wait for the game, and storage-key resumes it', async ({ page, host }) => {
  await host(SCRIPT);
  const add = (moves) =>
    page.evaluate(async (moves) => {
      await customElements.whenDefined('games-mastermind');
      const game = document.body.appendChild(document.createElement('games-mastermind'));
      game.setAttribute('secret', '89734');
      game.setAttribute('storage-key', 'lock');
      for (const move of moves) game.play(move);
    }, moves);
  await add(['12345', [5, 6, 7, 8, 9]]);
  await expect(status(page)).toContainText('8 guesses remaining');
  await page.reload();
  await add([]);
  await expect(status(page)).toContainText('8 guesses remaining');
  for (const [action, text] of Object.entries({
    undo: '9 guesses remaining',
    giveUp: 'You gave up',
    retry: '10 guesses remaining',
  })) {
    await page.locator('games-mastermind').evaluate((game, name) => game[name](), action);
    await expect(status(page)).toContainText(text);
  }
});

test('the word lock in the docs shows its prize once won, and after a reload', async ({
  page,
  host,
}) => {
  const docs = readFileSync(`${demo}/../../docs/elements.md`, 'utf8');
  await host(SCRIPT + /## A word lock.*?```html(.*?)```/s.exec(docs)[1]);
  await enter(page, 'boot');
  await expect(page.locator('games-mastermind')).toHaveAttribute('data-status', 'playing');
  await expect(page.locator('#prize')).toBeHidden();
  await enter(page, 'book');
  await expect(page.locator('#prize')).toBeVisible();
  await page.reload();
  await expect(page.locator('#prize')).toBeVisible();
});

test('an element keeps its game when it is moved, or left out for a while', async ({
  page,
  host,
}) => {
  await page.clock.install();
  await host(`${RECORDER}${SCRIPT}${mastermind()}<aside data-theme="dark"></aside>`);
  await enter(page, '12345');
  const game = await page.locator('games-mastermind').elementHandle();
  const putBackAfter = async (time) => {
    await game.evaluate((element) => element.remove());
    await page.clock.runFor(time);
    await game.evaluate((element) => document.querySelector('aside').append(element));
  };
  await putBackAfter(60_000);
  await expect(page.locator('[data-game]')).toHaveAttribute('data-theme', 'dark');
  await page.clock.runFor(600_000);
  await enter(page, '56789');
  await expect(status(page)).toContainText('8 guesses remaining');
  await expect.poll(() => heard(page)).toHaveLength(2);
  await putBackAfter(600_000);
  await enter(page, '34567');
  await expect(status(page)).toContainText('7 guesses remaining');
});

test('a bad attribute shows its cause, harms no other game, and can be mended', async ({
  page,
  host,
}) => {
  const causes = [
    ['mastermind', 'rules="nonsense"', 'rules must be one of password, classic'],
    ['mastermind', 'rules="{length: 3"', 'or JSON such as'],
    ['mastermind', `rules='{"length": 99}'`, 'length must be a whole number from 2 to 8'],
    ['mastermind', `rules='{"<img src=x>": 1}'`, '<img src=x> must be left out'],
    ['mastermind', `rules="${'x'.repeat(3000)}"`, '2000 characters or fewer'],
    [
      'mastermind',
      'secret="11234"',
      '5 distinct digits from 1 to 9. To allow repeats, set repeats',
    ],
    ['mastermind', 'secret="123"', 'For another length, set length in the rules'],
    ['mastermind', 'secret="12x45"', '"x" is not one'],
    ['mastermind', 'coach="maybe"', 'coach must be true or false'],
    ['puzzle', 'level="4"', 'level must be one of 1, 2, 3'],
    ['bug-buster', `rules='{"width": 1}'`, 'width must be a whole number from 3 to 10'],
    ['safari', 'rules="classic"', 'rules must be JSON'],
  ];
  const bad = causes.map(([tag, attribute]) => `<games-${tag} ${attribute}></games-${tag}>`);
  await host(SCRIPT + bad.join('') + mastermind());
  await expect(page.getByRole('alert')).toContainText(causes.map(([, , cause]) => cause));
  await expect(page.locator('img')).toHaveCount(0);
  await enter(page, '12345');
  await expect(status(page)).toContainText('9 guesses remaining');
  for (const index of [0, 2]) {
    const game = page.locator('games-mastermind').nth(index);
    await set(game, 'rules', 'classic');
    await expect(game).toContainText('4 colours from 1 to 6');
  }
});

test('a slip in an attribute, once mended, has lost no move', async ({ page, host }) => {
  await host(SCRIPT + mastermind());
  await enter(page, '12345');
  const game = page.locator('games-mastermind');
  for (const [name, slip, mended] of [
    ['coach', 'maybe', 'true'],
    ['rules', '{"length": 99}', 'password'],
    ['secret', '11234', '89734'],
  ]) {
    await set(game, name, slip);
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(status(page)).toBeHidden();
    await set(game, name, mended);
    await expect(status(page)).toContainText('9 guesses remaining');
  }
});

test('a game whose script is lost says so', async ({ page, host }) => {
  await page.route('**/parts/safari-*', (route) => route.abort());
  await host(`${SCRIPT}<games-safari></games-safari>${mastermind()}`);
  await expect(page.getByRole('alert')).toContainText('did not load');
  await expect(status(page)).toHaveText('10 guesses remaining.');
});

test('a strict content security policy leaves the styles and the coach working', async ({
  page,
  host,
  baseURL,
}) => {
  await host(SCRIPT + mastermind('coach'), {
    'Content-Security-Policy': `default-src 'none'; script-src ${baseURL}`,
  });
  await expect(page.getByText('15,120 codes')).toBeVisible();
  await expect(button(page, 'Hint')).toHaveCSS('min-height', '44px');
});

test('an element that is out of the page reads no storage, and catches up when it is put back', async ({
  page,
  host,
}) => {
  await host(SCRIPT + mastermind('secret="89734" storage-key="game"'));
  await enter(page, '12345');
  const first = await page.locator('games-mastermind').elementHandle();
  await first.evaluate((element) => element.replaceWith(element.cloneNode()));
  await expect(status(page)).toContainText('9 guesses remaining');
  await enter(page, '23456');
  await expect(status(page)).toContainText('8 guesses remaining');
  const said = () =>
    first.evaluate((element) => element.shadowRoot.querySelector('[role=status]').textContent);
  expect(await said()).toContain('9 guesses remaining');

  await first.evaluate((element) =>
    document.querySelector('games-mastermind').replaceWith(element),
  );
  await expect.poll(said).toContain('8 guesses remaining');
});
