import { createPuzzle } from '@games/core/puzzle';
import { writeBackup } from '../src/progress/backup-file';
import { recordsOfDays } from '../src/progress/testing/dailies';
import { changeDevice, exportAll, importAll } from './backups';
import { button, enter, expect, freshLock, giveUp, guess, open, status, test } from './helpers';

test.use({ timezoneId: 'UTC', reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.clock.setFixedTime('2024-03-11T12:00Z'));

const board = (page) => page.locator('[data-game]');
const rows = (page) => page.locator('[data-state="played"]');

test('games in play replace boards that were only looked at', async ({ page }) => {
  const codes = { '/daily/': '22222', '/mastermind/index.html?seed=a': '33333' };
  await open(page, '/safari/');
  await button(page, 'Watch −10').click();
  await open(page, '/garden/');
  await giveUp(page);
  await open(page, '/puzzles/?n=1');
  await expect(status(page)).toContainText('Find the code');
  await enter(board(page), createPuzzle(freshLock(1)).value.secret);
  for (const [path, code] of Object.entries(codes)) {
    await open(page, path);
    await guess(page, code);
  }
  const backup = await changeDevice(page);

  for (const path of ['/safari/', '/garden/', '/puzzles/?n=1', ...Object.keys(codes)])
    await open(page, path);
  await importAll(page, backup);
  await expect(status(page)).toHaveText(
    'Games added: 1. Already here: 0. Unfinished games added: 3.',
  );
  await open(page, '/');
  await page.getByRole('link', { name: /^Carry on/ }).click();
  await expect(rows(page)).toContainText(['33333']);
  await open(page, '/daily/?puzzle=mastermind');
  await expect(rows(page)).toContainText(['22222']);
  await open(page, '/safari/');
  await expect(page.locator('[data-part="score"]')).toContainText('90');
  for (const [path, ending] of Object.entries({ '/garden/': 'lost', '/puzzles/?n=1': 'won' })) {
    await open(page, path);
    await expect(board(page)).toHaveAttribute('data-status', ending);
  }
});

test('another unfinished game opens beside this one, and counts once if both devices finish it', async ({
  page,
}) => {
  const path = '/mastermind/?preset=classic&length=3';
  await open(page, path);
  await guess(page, '111');
  const carried = await exportAll(page);
  await open(page, path);
  await giveUp(page);
  const finished = await changeDevice(page);

  await open(page, path);
  await guess(page, '222');
  await importAll(page, carried);
  await page.getByRole('link', { name: 'Carry on: Mastermind (Custom rules), 1 move' }).click();
  await expect(rows(page)).toContainText(['111']);
  await giveUp(page);
  await importAll(page, finished);
  await expect(status(page)).toHaveText('Games added: 0. Already here: 1.');
  await expect(page.getByRole('link', { name: /^Carry on/ })).toHaveCount(0);
  await open(page, path);
  await expect(rows(page)).toContainText(['222']);
});

test('a day shows its result, whether its board has given way or holds another version', async ({
  page,
}) => {
  await open(page, '/daily/');
  await guess(page, '11111');
  await giveUp(page);
  const records = recordsOfDays(0, 40);
  const earlier = JSON.stringify({
    ...JSON.parse(await page.evaluate(() => localStorage['games:result:daily-mastermind-70'])),
    finishedAt: 1,
    moves: ['22222', '33333'],
  });
  await importAll(page, writeBackup({ ...records, 'games:result:daily-mastermind-70': earlier }));
  await open(page, '/daily/?puzzle=mastermind');
  await expect(rows(page)).toContainText(['22222', '33333']);
  for (const puzzle of ['mastermind', 'lock', 'bug']) {
    await open(page, `/daily/?day=1&puzzle=${puzzle}`);
    await expect(board(page)).toHaveAttribute('data-status', /won|lost/);
    await expect(button(page, 'Share result')).toBeVisible();
  }
  const boardsOf = (day) =>
    page.evaluate(
      (end) => Object.keys(localStorage).filter((key) => key.endsWith(end)),
      `:day-${day}`,
    );
  expect(await boardsOf(1)).toEqual([]);

  await page.evaluate((old) => Object.assign(localStorage, old), recordsOfDays(2, 3));
  await open(page, '/');
  await expect.poll(() => boardsOf(2)).toEqual([]);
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
