import { button, cell, enter, expect, open, status } from './helpers';
import { pasteReact, test } from './host-page';

const PARENT = `<script>heard = [];
  addEventListener('message', ({ data }) => {
    if (data.type === 'games-height') document.querySelector('iframe').height = data.height;
    else heard.push(data);
  });
</script>`;

const frame = (query, more = '') =>
  `${PARENT}<iframe title="Game" src="{site}/embed/?${query}" style="width: 100%; border: 0" ${more}></iframe>`;

const overflowOf = (page) =>
  page.frames()[1].evaluate(() => document.querySelector('main').offsetHeight - innerHeight);

for (const width of [360, 1000]) {
  test(`at ${width} px, a frame that follows the posted height fits its game, and hears its events`, async ({
    page,
    host,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await host(frame('secret=89734&coach&theme=dark', 'sandbox="allow-scripts"'));
    const game = page.frameLocator('iframe');
    await expect(game.getByText('15,120 codes')).toBeVisible();
    await enter(game, '1', '12345', '89734');
    await expect
      .poll(() => page.evaluate(() => window.heard))
      .toMatchObject([
        { type: 'games-refuse', detail: { error: { code: 'too-few' } } },
        { type: 'games-move', detail: { turn: 1 } },
        { type: 'games-move', detail: { turn: 2 } },
        { type: 'games-finish', detail: { view: { status: 'won' } } },
      ]);
    await expect.poll(async () => Math.abs(await overflowOf(page))).toBeLessThanOrEqual(1);
    expect((await page.locator('iframe').boundingBox()).height).toBeGreaterThan(500);
  });
}

test('text from the query stays text', async ({ page }) => {
  const markup = encodeURIComponent('"><img src=x>');
  for (const [query, cause] of Object.entries({
    [`game=${markup}`]: 'game must be one of mastermind, puzzle, bug-buster, safari',
    [`rules={"${markup.slice(3)}":1}`]: '<img src=x> must be left out',
    [`--games-${markup}=url(x)`]: '<img src=x> must be a plain value',
  })) {
    await page.goto(`/embed/?${query}`);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.locator('img')).toHaveCount(0);
  }
  await page.goto(`/embed/?preset=classic&seed=${markup}&onclick=x&style=display:none`);
  await expect(page.getByText('4 digits from 1 to 6')).toBeVisible();
  expect(
    await page.locator('games-mastermind').evaluate((game) => game.getAttributeNames()),
  ).toEqual(['rules', 'seed', 'data-status']);
});

test('an embedded game cannot write over what the site has stored', async ({ page }) => {
  await page.goto('/embed/?storage-key=games:theme');
  await enter(page, '11111');
  await page.reload();
  await expect(status(page)).toContainText('9 guesses remaining');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['games-embed:games:theme']);
});

const PASTE = {
  React: pasteReact,
  'Etiqueta script': (page, host, code) => host(code).then(() => page),
  iframe: (page, host, code) => host(code).then(() => page.frameLocator('iframe')),
};

for (const [kind, paste] of Object.entries(PASTE)) {
  test(`the playground's ${kind} snippets play in an empty page`, async ({ page, host }) => {
    await open(page, '/es/playground/');
    await button(page, kind).click();
    await page.locator('summary').last().click();
    await page.getByLabel(/^O letras/).fill(`AB'"&<`);
    await page.getByLabel('Tema del juego').selectOption('dark');
    await page.getByLabel('Acento').fill('#aa0000');
    await page.getByRole('checkbox').last().check();
    const lock = await page.locator('.snippet').innerText();
    await button(page, 'Bug Buster').click();
    const bugs = await page.locator('.snippet').innerText();

    const game = await paste(page, host, lock);
    await expect(button(game, 'Pista')).toBeVisible();
    await enter(game, `a'"&&`);
    await expect(status(game)).toContainText('9 intentos restantes');
    await expect(game.locator('[data-game]')).toHaveAttribute('data-theme', 'dark');
    await expect(game.locator('[data-primary]')).toHaveCSS('background-color', 'rgb(170, 0, 0)');

    const garden = await paste(page, host, bugs);
    await cell(garden, { x: 2, y: 2 }).click();
    await expect(garden.locator('[data-moves]')).toHaveAttribute('data-moves', '4');
  });
}
