import { createPuzzle } from '@games/core/puzzle';
import { lockOf } from '../src/daily/lock';
import { ladderLock } from '../src/puzzles/stages';
import { button, enter, expect, expectAccessible, freshLock, open, status, test } from './helpers';

test.use({ timezoneId: 'UTC' });
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.sent = text)));
  await page.clock.setFixedTime('2024-03-11T12:00Z');
});

const lock = (page) => page.locator('[data-game="mastermind-puzzle"]');
const secretOf = (deal) => createPuzzle(deal).value.secret;

async function solve(page, path, ...answers) {
  await open(page, path);
  await expect(status(lock(page))).toContainText('Find the code');
  await enter(lock(page), ...answers);
  await expect(lock(page)).toHaveAttribute('data-status', 'won');
}

async function shared(page) {
  await button(page, 'Share result').click();
  return page.evaluate(() => window.sent);
}

async function expectFigures(page, figures) {
  await open(page, '/stats/');
  await button(page, 'Locks').click();
  await expect(page.getByRole('definition')).toHaveText(figures);
}

test('a lock has its own share text, statistics and past games', async ({ page }) => {
  await solve(page, '/daily/?puzzle=lock', '0123', '4567', secretOf(lockOf(70)));
  await expect(page.getByText('Streak: 1')).toBeVisible();
  expect(await shared(page)).toMatch(/^games #70 .*\nLock 🔓\n❌❌✅\nhttp/);
  await solve(page, '/puzzles/?n=1', secretOf(freshLock(1)));

  await expectFigures(page, ['2', '2', '1', '1', '2', '0']);
  await page.getByRole('button', { name: /^Solved Daily #70/ }).click();
  await expect(lock(page)).toHaveAttribute('data-status', 'won');
  expect(await shared(page)).toMatch(/^Lock #70 🔓\n❌❌✅\nhttp.*day=70&puzzle=lock$/);
  await expectAccessible(page);
});

test('a released lock of which only the ending was kept counts, and opens', async ({ page }) => {
  await page.goto('/robots.txt');
  await page.evaluate(() =>
    Object.assign(localStorage, {
      'games:lock:68': 'solved 1 late',
      'games:lock:69': 'solved 2',
      'games:puzzle:1': 'shown',
    }),
  );
  await expectFigures(page, ['3', '2', '1', '1', '0', '3']);
  await page.getByRole('button', { name: /^Gave up Lock 1/ }).click();
  await expect(lock(page)).toContainText(secretOf(ladderLock('1')).join(' '));
  await open(page, '/daily/?day=68&puzzle=lock');
  await expect(lock(page)).toHaveAttribute('data-status', 'won');
  await expect(page.getByText('Played late')).toBeVisible();
  await open(page, '/puzzles/?n=1');
  await expect(lock(page)).toHaveAttribute('data-status', 'lost');
});

test('a lock is sent as a link, solved and counted', async ({ page }) => {
  await open(page, '/challenge/');
  await button(page, 'A lock with clues').click();
  await page.getByRole('textbox', { name: 'Password' }).fill('89734');
  await button(page, 'Make the link').click();
  const link = await status(page).getByRole('link').getAttribute('href');
  await solve(page, link, '12345', '89734');
  expect(await shared(page)).toBe(`Challenge 🔓\n❌✅\n${link}`);
  await page.reload();
  await expect(lock(page)).toHaveAttribute('data-status', 'won');
  await expectFigures(page, ['1', '1', '0', '0', '1', '0']);
});
