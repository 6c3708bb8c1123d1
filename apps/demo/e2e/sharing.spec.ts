import { button, expect, giveUp, guess, open, phone, status, test, vault } from './helpers';

const game = (page) => page.locator('[data-game]');

test.beforeEach(({ context }) =>
  context.addInitScript(() => (navigator.share = async ({ text }) => (window.sent = text))),
);

async function sharedLink(page) {
  await button(page, 'Share result').click();
  return (await page.evaluate(() => window.sent)).split('\n').at(-1);
}

test('a link deals the password that was shared, and passes on no tracker', async ({ page }) => {
  const password = () => game(page).locator('[data-part="status"]').textContent();
  await open(page, '/mastermind/?seed=club&fbclid=1&utm_source=2');
  await giveUp(page);
  const first = await password();
  expect(await sharedLink(page)).toMatch(/\/mastermind\/\?seed=club&preset=password$/);
  await game(page).locator('[data-action="restart"]').press('Enter');
  await giveUp(page);
  const second = await password();
  expect(second).not.toBe(first);
  await open(page, `${await sharedLink(page)}).`);
  await giveUp(page);
  expect(await password()).toBe(second);
});

for (const path of ['/safari/', '/bug-buster/'])
  test(`a link from ${path} has the seed of the game that was shared`, async ({ page }) => {
    const seed = async () => new URL(`${await sharedLink(page)}.`).searchParams.get('seed');
    await open(page, `${path}?seed=club!`);
    await giveUp(page);
    expect(await seed()).toBe('club!');
    if (path === '/bug-buster/') await button(page, /the happy bug/).press('Enter');
    await game(page).locator('[data-action="restart"]').press('Enter');
    await giveUp(page);
    expect(await seed()).toBe('1#club!');

    // A result keeps no seed.
    await open(page, '/stats/');
    await button(page, 'Bug Buster').click();
    await page
      .getByRole('button', { name: /Review$/ })
      .first()
      .click();
    expect(await sharedLink(page)).toMatch(
      new RegExp(`^Another game with these rules: http.+${path}`),
    );
  });

test('an address that the site writes never ends in an alphabet', async ({ page }) => {
  await open(page, '/playground/?preset=password&length=3&alphabet=ABC!');
  await button(page, 'Lock puzzle').click();
  await expect(page).toHaveURL(/\?alphabet=ABC%21&preset=password&/);
});

test('with no share targets, the text can be copied', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize(phone.viewport);
  await open(page, '/mastermind/');
  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException('No targets', 'AbortError'));
  });
  await giveUp(page);
  await button(page, 'Share result').click();
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied!')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Mastermind X/);
});

test('Send a link keeps the rules, and Share is in sight on a phone', async ({ page }) => {
  await page.setViewportSize(phone.viewport);
  await open(page, '/mastermind/?preset=classic&maxTurns=7&opponent=friend');
  await open(page, await page.locator('a.whole').getAttribute('href'));
  await button(page, 'Make the link').click();
  await expect(button(page, 'Share link')).toBeInViewport({ ratio: 1 });
  await open(page, await status(page).textContent());
  await expect(status(vault(page))).toContainText('7 guesses remaining');
  await expect(page.getByRole('button', { name: /^Place \d/ })).toHaveCount(4);
});

test('undos show in the statistics, which alone ask for lasting storage', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (localStorage.asked = true);
  });
  await open(page, '/mastermind/?seed=b1');
  await guess(page, '12345');
  await button(page, 'More').press('Enter');
  await game(page).locator('[data-action="undo"]').press('Enter');
  await guess(page, '93817');
  await expect(game(page)).toHaveAttribute('data-status', 'won');
  await open(page, '/stats/');
  await page.getByRole('button', { name: /^Won in 1, with 1 undo/ }).click();
  await expect(page.getByText('Played with 1 undo.')).toBeVisible();
  await expect(page.getByText('Guesses needed')).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.asked)).toBeUndefined();
  await button(page, 'Keep my games here').click();
  await expect(page.getByText('will not clear your games')).toBeVisible();
});

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('Auckland’s day opens, with a full stop after it, and is not late', async ({ page }) => {
    await page.clock.setFixedTime('2024-03-11T20:00Z');
    await open(page, '/daily/?day=71.');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily #71');
    await giveUp(page);
    await expect(page.getByText('Streak: 0')).toBeVisible();
  });
});
