import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  guess,
  open,
  PAGES,
  phone,
  status,
  test,
  vault,
} from './helpers';
import { expectSound } from './layout-audit';

for (const [name, options] of Object.entries({
  'a light phone': phone,
  'a dark desktop': { colorScheme: 'dark' },
})) {
  test.describe(`on ${name}`, () => {
    test.use(options);
    // One test for all, since a page opens much sooner from a warm cache.
    test('every page is accessible and fits', async ({ page }) => {
      test.slow();
      for (const path of PAGES)
        await test.step(`/${path}`, async () => {
          await open(page, `/${path}`);
          await expect(page).toHaveTitle(/games/);
          await expectAccessible(page);
          await expectNoSidewaysScroll(page);
          await page.evaluate(() => localStorage.clear());
        });
    });
  });
}

test('an unknown address gets the 404 page, and Storybook is inside the site', async ({
  page,
  request,
}) => {
  expect((await page.goto('/nowhere/')).status()).toBe(404);
  await expect(page.getByRole('heading')).toContainText('hopped away');
  expect(await (await request.get('/storybook/index.json')).text()).toContain('mastermind--won');
});

test('theme, language and the game survive a reload, and the theme comes before React', async ({
  page,
}) => {
  await open(page, '/mastermind/');
  await guess(page, '11111');
  await button(page, 'Menu').click();
  await page.getByLabel('Theme').selectOption('dark');
  await page.getByLabel('Language').selectOption('es');
  await page.waitForURL('/es/mastermind/');
  await expect(status(vault(page))).toContainText('9 intentos restantes');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(page).toHaveTitle('Mastermind · games');
  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a challenge link hides its password, plays, and explains itself when damaged', async ({
  page,
}) => {
  await open(page, '/challenge/');
  await page.getByRole('textbox', { name: 'Password' }).fill('8 8 7 3 4');
  await button(page, 'Make the link').click();
  await expect(status(page)).toContainText('8 is repeated');
  await page.getByRole('textbox', { name: 'Password' }).fill('8 9 7 3 4');
  await button(page, 'Make the link').click();
  const link = await status(page).textContent();
  expect(link).not.toContain('89734');
  await open(page, link);
  await guess(page, '89734');
  await expect(button(page, 'Share result')).toBeVisible();
  await open(page, link.replace('#shared', '').slice(0, -4));
  await expect(page.getByText('This link is damaged')).toBeVisible();
  await page.getByRole('link', { name: 'Play a new game' }).click();
  await expect(vault(page)).toBeVisible();
});

test('a page loads only the games that it shows', async ({ page }) => {
  const marks = { mastermind: 'games-keypad', bugs: 'games-grid', safari: 'games-suspects' };
  for (const [path, shown] of Object.entries({
    '/': ['mastermind'],
    '/mastermind/': ['mastermind'],
    '/es/bug-buster/': ['bugs'],
    '/daily/': ['mastermind'],
    '/safari/': ['bugs', 'safari'],
    '/playground/': ['mastermind'],
    '/stats/': [],
  })) {
    await open(page, path);
    const code = await page.evaluate(async () => {
      const scripts = performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'));
      return (
        await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()))
      ).join();
    });
    expect(
      Object.keys(marks).filter((game) => code.includes(marks[game])),
      path,
    ).toEqual(shown);
  }
});

test.describe('on a phone', () => {
  test.use(phone);
  for (const language of ['', '/es'])
    test(`the menu shows seven doors and the settings at once: ${language}/`, async ({ page }) => {
      for (const path of ['/', '/mastermind/']) {
        await open(page, language + path);
        await button(page, /^Men[uú]$/).tap();
        const menu = page.locator('#menu');
        const doors = menu.getByRole('navigation', { name: /Ways to play|Formas de jugar/ });
        await expect(doors.getByRole('link')).toHaveCount(7);
        const settings = page.getByRole('combobox');
        await expect(settings).toHaveCount(2);
        for (const part of [doors, ...(await settings.all())])
          await expect(part).toBeInViewport({ ratio: 1 });
      }
    });

  test('the menu closes on a link within the page', async ({ page }) => {
    await open(page, '/daily/');
    await button(page, 'Menu').tap();
    await page.getByRole('link', { name: 'Past days' }).tap();
    await expect(page.getByLabel('Theme')).toBeHidden();
    await expect(button(page, 'Earlier')).toBeInViewport();
  });

  test('help is offered on the first visit alone, and blocks no move', async ({ page }) => {
    const offer = button(page, 'New here? See how to play');
    await open(page, '/mastermind/?seed=a');
    await expect(offer).toBeInViewport();
    await guess(page, '11111');
    await expect(status(vault(page))).toContainText('9 guesses remaining');
    await open(page, '/mastermind/?seed=b');
    await expect(offer).toHaveCount(0);
    await expect(button(page, 'How to play')).toBeInViewport();
  });

  test('the solver breaks no word, and a double tap on Answer is one answer', async ({ page }) => {
    for (const language of ['/es', '']) {
      await open(page, `${language}/solver/?maxTurns=${language ? 9 : 10}`);
      const solver = page.locator('[data-game]');
      for (const [index, count] of ['3', '1'].entries())
        await button(solver, count).nth(index).tap();
      await solver.locator('[data-primary]').dblclick();
      await expect(solver.locator('[data-state="played"]')).toHaveCount(1);
      await expect(status(solver)).toContainText(/I guess|Pruebo/);
      await expectSound(solver, `solver ${language.slice(1)}`, { mayScroll: true });
    }
  });

  test('one tap from the board shows its presets and modes', async ({ page }) => {
    await open(page, '/mastermind/');
    await button(page, 'Modes').tap();
    for (const name of ['Classic', 'The trickster'])
      await expect(button(page, name)).toBeInViewport();
    await expectAccessible(page);
    await button(page, 'Classic').tap();
    await expect(vault(page)).toHaveAttribute('data-display', 'colors');
    await expect(button(page, 'Classic')).toBeHidden();
  });
});
