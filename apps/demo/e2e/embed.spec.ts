import { enter, expect, status } from './helpers';
import { test } from './host-page';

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
      .poll(() => page.evaluate(() => window.heard.filter(({ detail }) => detail.status !== 'won')))
      .toMatchObject([
        { type: 'games-status', detail: { status: 'playing' } },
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
  await expect(page.getByText('4 colours from 1 to 6')).toBeVisible();
  expect(
    await page.locator('games-mastermind').evaluate((game) => game.getAttributeNames()),
  ).toEqual(['rules', 'seed', 'style', 'data-status']);
  // The page's own style, which gives the game its text colour.
  await expect(page.locator('games-mastermind')).not.toHaveAttribute('style', /display/);
});

test('an embedded game cannot write over what the site has stored', async ({ page }) => {
  await page.goto('/embed/?storage-key=games:theme');
  await enter(page, '11111');
  await page.reload();
  await expect(status(page)).toContainText('9 guesses remaining');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['games-embed:games:theme']);
});

test.describe('where a frame has storage', () => {
  test.use({ hostName: 'localhost' });
  test('its parent hears the status of a restored game', async ({ page, host }) => {
    await host(frame('secret=89734&storage-key=door'));
    await enter(page.frameLocator('iframe'), '89734');
    await expect(status(page.frameLocator('iframe'))).toContainText('The treasure is yours');
    await page.reload();
    await expect
      .poll(() => page.evaluate(() => window.heard.at(-1)))
      .toEqual({ type: 'games-status', detail: { status: 'won' } });
  });
});

test('with the system set to dark, a frame shows its host’s background', async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await host(
    '<iframe title="Game" src="{site}/embed/" width="1100" height="680" style="border: 0"></iframe>',
  );
  await expect(status(page.frameLocator('iframe'))).toBeVisible();
  const box = await page.locator('iframe').boundingBox();
  const patchAt = (x) => page.screenshot({ clip: { x, y: box.y + 300, width: 4, height: 4 } });
  expect(await patchAt(box.x + 10)).toEqual(await patchAt(1));
});

test('the plain skin in a frame has light text for a dark page', async ({ page, host }) => {
  await host(frame('skin=plain&theme=dark'));
  const root = page.frameLocator('iframe').locator('[data-skin="plain"]');
  await expect(root).toHaveCSS('color', 'rgb(255, 255, 255)');
});
