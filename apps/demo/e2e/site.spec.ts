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

for (const [name, options] of Object.entries({
  'a light phone': phone,
  'a dark desktop': { colorScheme: 'dark' },
})) {
  test.describe(`on ${name}`, () => {
    test.use(options);
    for (const path of PAGES) {
      test(`/${path} is accessible and fits`, async ({ page }) => {
        await open(page, `/${path}`);
        await expect(page).toHaveTitle(/games/);
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
      });
    }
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
  await open(page, '/');
  await guess(page, '11111');
  await button(page, 'Menu').click();
  await page.getByLabel('Theme').selectOption('dark');
  await page.getByLabel('Language').selectOption('es');
  await page.waitForURL('/es/');
  await expect(status(vault(page))).toContainText('9 intentos restantes');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(page).toHaveTitle('Mastermind y Bug Buster · games');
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
  await open(page, link.slice(0, -4));
  await expect(page.getByText('This link is damaged')).toBeVisible();
  await page.getByRole('link', { name: 'Play a new game' }).click();
  await expect(vault(page)).toBeVisible();
});

test('the playground changes the game and its snippet together', async ({ page }) => {
  await open(page, '/playground/');
  await button(page, 'Classic').click();
  await expect(page.locator('.snippet')).toContainText('rules="classic"');
  await page.getByText('Custom rules').click();
  await page.getByLabel('Length').fill('3');
  await page.getByLabel('Game theme').selectOption('dark');
  await page.getByLabel('Accent').fill('#aa0000');
  await expect(vault(page)).toContainText('3 digits from 1 to 6');
  await expect(button(page, 'Guess')).toHaveCSS('background-color', 'rgb(170, 0, 0)');
  await expect(page.locator('.snippet')).toContainText(
    /length: 3, max: 6, repeats: 'anywhere'.*data-theme="dark".*'--games-accent': '#aa0000'/s,
  );
});

test('a page loads only the games that it shows', async ({ page }) => {
  const marks = { mastermind: 'games-keypad', bugs: 'games-grid', safari: 'games-suspects' };
  for (const [path, shown] of Object.entries({
    '/': ['mastermind', 'bugs'],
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
  test('one tap from the board shows its presets and modes', async ({ page }) => {
    await open(page, '/mastermind/');
    await button(page, 'Modes').tap();
    for (const name of ['Classic', 'The trickster'])
      await expect(button(page, name)).toBeInViewport();
    await expect(page.getByRole('link', { name: 'Lock puzzles' })).toBeInViewport();
    await expectAccessible(page);
    await button(page, 'Classic').tap();
    await expect(vault(page)).toHaveAttribute('data-display', 'colors');
    await expect(button(page, 'Classic')).toBeHidden();
  });
});
