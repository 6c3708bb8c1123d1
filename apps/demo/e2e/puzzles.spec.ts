import { createPuzzle } from '@games/core/puzzle';
import {
  button,
  enter,
  expect,
  expectAccessible,
  freshLock,
  open,
  phone,
  status,
  test,
} from './helpers';

const secretOf = (name) => createPuzzle(freshLock(name)).value.secret;
const lock = (page) => page.locator('[data-game="mastermind-puzzle"]');
const heading = (page) => page.getByRole('heading', { level: 1 });

test.describe('on a phone', () => {
  test.use(phone);

  for (const path of ['/puzzles/?n=1', '/puzzles/?n=24', '/es/daily/?day=908&puzzle=lock']) {
    test(`${path} has its rules, clues and keys in sight at once`, async ({ page }) => {
      await open(page, path);
      for (const part of ['[data-turn="1"]', '[data-part="instructions"]', '[data-primary]'])
        await expect(lock(page).locator(part)).toBeInViewport({ ratio: 1 });
    });
  }

  test('a puzzle is made in a worker, solved, walked through, and leads to the next', async ({
    page,
  }) => {
    await open(page, '/puzzles/');
    await expect(status(lock(page))).toHaveText('Find the code that opens the lock.');
    expect(page.workers()).toHaveLength(1);
    for (const key of [...secretOf(1).map(String), 'Open']) await button(page, key).tap();
    await expect(button(page, 'Next puzzle')).toBeInViewport();
    await button(page, 'Review').tap();
    await expect(page.getByRole('img', { name: /^Step 1 of/ })).toBeInViewport();
    await expectAccessible(page);
    await button(page, 'Close').tap();
    await button(page, 'Next puzzle').tap();
    await expect(heading(page)).toHaveText('2. First locks');
    await open(page, '/puzzles/');
    await expect(heading(page)).toHaveText('2. First locks');
    await expect(page.getByRole('group', { name: 'First locks 1 / 3' })).toBeVisible();
  });
});

test('a lock that is given up has another in its place, and any can be opened again', async ({
  page,
}) => {
  await open(page, '/puzzles/?n=1');
  await expect(status(lock(page))).toContainText('Find the code');
  for (const name of ['More', 'Give up', 'Yes, give up']) await button(page, name).click();
  for (const name of ['1.2', '2', '3']) {
    await button(page, 'Next puzzle').click();
    await expect(status(lock(page))).toContainText('Find the code');
    await expect(page).toHaveURL(`/puzzles/?n=${name}`);
    await enter(lock(page), secretOf(name));
  }
  await expect(page.getByRole('group', { name: 'First locks 3 / 3' })).toBeVisible();
  for (const [name, ending] of [
    ['Lock 1, given up', 'lost'],
    ['Lock 2, solved', 'won'],
  ]) {
    await button(page, name).click();
    await expect(lock(page)).toHaveAttribute('data-status', ending);
  }
});

test('a lock prints in dark ink from the dark theme', async ({ page }) => {
  await open(page, '/puzzles/?n=4');
  const ink = () => lock(page).evaluate((game) => getComputedStyle(game).color);
  const light = await ink();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await ink()).not.toBe(light);
  await page.emulateMedia({ media: 'print' });
  expect(await ink()).toBe(light);
});

test('the puzzles never run out', async ({ page }) => {
  await open(page, '/puzzles/?n=5000');
  await expect(status(lock(page))).toContainText('Find the code');
  await page.keyboard.type(`${secretOf(5000).join('')}\n`);
  await expect(lock(page)).toHaveAttribute('data-status', 'won');
});

test('every stage prints six puzzles on one page and their answers on a second', async ({
  page,
}) => {
  for (const stage of [1, 4, 6, 8]) {
    await open(page, `/puzzles/?sheet=a&stage=${stage}`);
    await expect(page.getByRole('table')).toHaveCount(6);
    await expect(
      page
        .locator('section', { has: page.getByRole('heading', { name: 'Answers' }) })
        .getByRole('listitem'),
    ).toHaveCount(6);
    await expect(page.getByText(`Sheet ${stage}-a`)).toHaveCount(2);
    const papers = ['A4', 'Letter'].flatMap((format) => [{ format }, { format, landscape: true }]);
    for (const paper of papers)
      expect((await page.pdf(paper)).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});
