import { createGame, presets, save } from '@games/core/mastermind';
import { button, expect, giveUp, guess, open, phone, status, test, vault } from './helpers';
import { checkOn, ODD_SCREENS, SCREENS } from './screens';
import { storeGame } from './stored-game';

const rows = (page) => page.locator('[data-state="played"]');
const carryOn = (page) => page.getByRole('link', { name: /^Carry on/ });
const today = (page) => page.getByRole('navigation', { name: 'Today’s puzzles' });
const doors = (page) => page.getByRole('main').getByRole('navigation', { name: 'Ways to play' });

test('its game is typed into at once, is that of /mastermind/, and counts once', async ({
  page,
}) => {
  await open(page, '/');
  await page.keyboard.type('11111');
  await page.keyboard.press('Enter');
  await expect(status(vault(page))).toContainText('9 guesses remaining');
  await open(page, '/mastermind/');
  await guess(page, '22222');
  await open(page, '/');
  await expect(rows(page)).toContainText(['11111', '22222']);
  await giveUp(page);
  for (const name of ['Review', 'Share result']) await expect(button(page, name)).toBeVisible();
  await open(page, '/mastermind/');
  await expect(vault(page)).toHaveAttribute('data-status', 'lost');
  await open(page, '/stats/');
  await expect(page.getByRole('definition').first()).toHaveText('1');
});

test('Carry on passes over the game on show, and names the other', async ({ page }) => {
  for (const [path, code] of [
    ['/mastermind/?preset=classic', '1111'],
    ['/mastermind/', '11111'],
  ]) {
    await open(page, path);
    await guess(page, code);
  }
  await open(page, '/');
  await expect(carryOn(page)).toHaveText('Carry on: Mastermind (Classic)');
  await expect(carryOn(page)).toHaveAttribute('href', '/mastermind/?preset=classic');
});

test('today’s puzzles show how they ended, and each opens its own', async ({ page }) => {
  await page.clock.setFixedTime('2024-03-11T12:00Z');
  await open(page, '/daily/');
  await guess(page, '11111');
  await giveUp(page);
  await open(page, '/');
  await expect(today(page).getByRole('img')).toHaveCount(1);
  await expect(today(page).getByRole('link', { name: 'Password lost' })).toBeVisible();
  await today(page).getByRole('link', { name: 'Bugs' }).click();
  await expect(button(page, 'Bugs')).toHaveAttribute('aria-pressed', 'true');
});

test('a laptop shows the game, the seven doors and the code at once', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, '/');
  await expect(doors(page).getByRole('link')).toHaveCount(7);
  for (const part of [vault(page), today(page), doors(page), page.getByRole('code')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

for (const [name, options] of Object.entries({ phone, desktop: {} }))
  test.describe(`on a ${name}`, () => {
    test.use(options);
    test('nothing shifts as a returning player’s games load', async ({ page }) => {
      async function shiftOnOpening() {
        await open(page, '/');
        await expect(carryOn(page)).toBeVisible();
        return page.evaluate(() => {
          const observer = new PerformanceObserver(() => {});
          observer.observe({ type: 'layout-shift', buffered: true });
          return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
        });
      }
      for (const path of ['/daily/', '/']) {
        await open(page, path);
        await guess(page, '11111');
      }
      expect(await shiftOnOpening(), 'in play').toBeLessThan(0.01);
      await giveUp(page);
      expect(await shiftOnOpening(), 'finished').toBeLessThan(0.01);
    });
  });

test.describe('on a phone', () => {
  test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

  test('the game comes first, and a link in sight leads past it', async ({ page }) => {
    await open(page, '/');
    const more = page.getByRole('link', { name: 'More ways to play' });
    for (const part of [vault(page), page.locator('[data-turn="10"]'), more])
      await expect(part).toBeInViewport({ ratio: 1 });
    await more.tap();
    for (const part of [today(page), doors(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  });

  test('a swipe up from a key scrolls the page, and places no peg', async ({ page }) => {
    await open(page, '/');
    const { x, y } = await button(page, '8').boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...rises) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: rises.map((rise) => ({ x: x + 20, y: y + 20 - rise })),
      });
    await touch('touchStart', 0);
    for (const rise of [40, 120, 200]) await touch('touchMove', rise);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expect(vault(page).getByRole('textbox')).toHaveValue('');
  });

  test('the game fits each screen, from its start to its review', async ({ page }) => {
    const screens = {
      phone: SCREENS.phone,
      sideways: SCREENS.sideways,
      desktop: SCREENS.desktop,
      'a small phone': ODD_SCREENS['a small phone'],
      tablet: { viewport: { width: 768, height: 1024 } },
      'a low laptop': { viewport: { width: 1280, height: 560 } },
    };
    // A known password, so that the review's figures are the same each time.
    const rules = presets.password;
    const dealt = save(createGame({ rules, secret: [9, 3, 8, 1, 7] }));
    await storeGame(
      page,
      'mastermind',
      [rules, null, null],
      dealt,
      'games:play:mastermind:password',
    );
    await open(page, '/es/');
    const check = checkOn(screens, vault(page), 'home');
    await check('start');
    // Poor guesses keep the review's line high, beside the chart's legend.
    await guess(page, ...[...'123456789'].map((digit) => digit.repeat(5)));
    await check('last turn');
    await guess(page, '11112');
    await expect(page.getByRole('button', { name: /^Compartir/ })).toBeVisible();
    await expect(page.getByText(/Pensando|^…$/)).toHaveCount(0);
    await expect(status(vault(page))).toContainText(/9\D*3\D*8\D*1\D*7/);
    await check('lost');
    await page.locator('[data-opens="review"]').click();
    await page.locator('[data-part="review"]').getByRole('button').nth(1).waitFor();
    await check('review');
  });
});
