import { createGame } from '@games/core/mastermind';
import { createPuzzle } from '@games/core/puzzle';
import { lockOf } from '../src/daily/lock';
import { seedOfDay } from '../src/daily/seed';
import { changeDevice, importAll } from './backups';
import { button, enter, expect, freshLock, giveUp, guess, open, status, test } from './helpers';

test.use({ timezoneId: 'UTC', reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.clock.setFixedTime('2024-03-11T12:00Z'));

const board = (page) => page.locator('[data-game]');
const rows = (page) => page.locator('[data-state="played"]');

test('games in play replace boards that were only looked at', async ({ page }) => {
  const codes = {
    '/mastermind/': '11111',
    '/daily/': '22222',
    '/mastermind/?seed=a': '33333',
    '/mastermind/?seed=b': '44444',
  };
  for (const [path, code] of Object.entries(codes)) {
    await open(page, path);
    await guess(page, code);
  }
  await open(page, '/safari/');
  await button(page, 'Watch −10').click();
  await open(page, '/garden/');
  await giveUp(page);
  const backup = await changeDevice(page);

  for (const path of ['/', '/safari/', '/garden/', ...Object.keys(codes).reverse()])
    await open(page, path);
  await importAll(page, backup);
  await expect(status(page)).not.toContainText('differently');
  for (const [path, code] of Object.entries(codes)) {
    await open(page, path);
    await expect(rows(page)).toContainText([code]);
  }
  await open(page, '/safari/');
  await expect(page.locator('[data-part="score"]')).toContainText('90');
  await open(page, '/garden/');
  await expect(board(page)).toHaveAttribute('data-status', 'lost');
});

test('a solved lock replaces one that was only looked at', async ({ page }) => {
  const locks = { '/daily/?puzzle=lock': lockOf(70), '/puzzles/?n=1': freshLock(1) };
  for (const [path, lock] of Object.entries(locks)) {
    await open(page, path);
    await expect(status(page)).toContainText('Find the code');
    await enter(board(page), createPuzzle(lock).value.secret);
    await expect(board(page)).toHaveAttribute('data-status', 'won');
  }
  const backup = await changeDevice(page);
  for (const path of Object.keys(locks)) {
    await open(page, path);
    await expect(status(page)).toContainText('Find the code');
  }
  await importAll(page, backup);
  for (const path of Object.keys(locks)) {
    await open(page, path);
    await expect(board(page)).toHaveAttribute('data-status', 'won');
  }
});

test('a game played at index.html is exported, imported and offered', async ({ page }) => {
  await open(page, '/mastermind/index.html?seed=a');
  await guess(page, '11111');
  await importAll(page, await changeDevice(page));
  await expect(status(page)).not.toContainText('skipped');
  await open(page, '/');
  await page.getByRole('link', { name: /^Carry on/ }).click();
  await expect(rows(page)).toHaveCount(1);
});

test('a day won on time counts in place of the same day played late', async ({ page }) => {
  async function win(day) {
    await open(page, `/daily/?day=${day}`);
    await guess(page, createGame({ seed: seedOfDay(day) }).secret);
  }
  await win(70);
  const backup = await changeDevice(page);
  await page.clock.setFixedTime('2024-03-12T12:00Z');
  for (const day of [70, 71]) await win(day);
  await importAll(page, backup);
  await expect(status(page)).toContainText('taken from the file: Mastermind #70.');
  await expect(page.getByRole('definition')).toHaveText(['2', '100%', '2', '2']);
});

test('a tab of the first release hides no guesses, and its own show at once', async ({
  page,
  context,
}) => {
  const storedDay = () => page.evaluate(() => localStorage['games:daily:mastermind:day-70']);
  const older = await context.newPage();
  await older.goto('/robots.txt');
  const writeAsReleased = (text) =>
    older.evaluate((text) => localStorage.setItem('games:daily:mastermind:0', text), text);

  await open(page, '/daily/');
  const blank = await storedDay();
  await guess(page, '11111', '22222', '33333');
  await expect.poll(storedDay).toContain('[3,3,3,3,3]');
  const played = await storedDay();
  await writeAsReleased(blank);
  await open(page, '/daily/');
  await expect(rows(page)).toHaveCount(3);
  await writeAsReleased(played.replace('[3,3,3,3,3]', '[3,3,3,3,3],[4,4,4,4,4]'));
  await expect(rows(page)).toHaveCount(4);
});
