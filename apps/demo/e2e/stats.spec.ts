import { readFileSync } from 'node:fs';
import { generatePassword, presets } from '@games/core/mastermind';
import { upload } from './backups';
import { button, expect, expectAccessible, guess, open, status, test, vault } from './helpers';

const fixture = readFileSync(
  `${import.meta.dirname}/../../../packages/core/src/fixtures/statistics.v1.json`,
  'utf8',
);
const gamesPlayed = (page) => page.getByRole('definition').first();

function manyGames(count, records) {
  const moves = ['12345', '23456', '34567', '45678', '56789', '34785', '89734'];
  const file = JSON.parse(fixture);
  return JSON.stringify({
    ...file,
    records,
    results: Array.from({ length: count }, (_, index) => ({
      ...file.results[0],
      id: `game-${index}`,
      day: index,
      moves,
    })),
  });
}

test('a file is imported as editors save it, merged once, exported and reviewed', async ({
  page,
}) => {
  await open(page, '/stats/');
  await upload(
    page,
    Buffer.from(
      `\ufeff${JSON.stringify(JSON.parse(fixture), null, 2).replaceAll('\n', '\r\n')}`,
      'utf16le',
    ),
  );
  await expect(status(page)).toHaveText('Games added: 4. Already here: 0.');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  await upload(page, readFileSync(await download.path()));
  await expect(status(page)).toHaveText('Games added: 0. Already here: 4.');
  await page.getByRole('button', { name: /Won in 2/ }).click();
  await button(vault(page), 'Review').click();
  await page.getByRole('button', { name: /^Review guess 1,/ }).click();
  await expect(page.locator('[data-part="review"]')).toContainText('3,120');
  await expectAccessible(page);
  await button(page, 'Bug Buster').click();
  await page
    .getByRole('button', { name: /Review/ })
    .first()
    .click();
  await button(page.locator('[data-game]'), 'Review').click();
  await expect(page.getByText(/^Pick \d:/)).toBeVisible();
});

test('a wrong, oversized or unfitting file is refused with its cause, and changes nothing', async ({
  page,
}) => {
  await open(page, '/stats/');
  await page.evaluate(() => localStorage.setItem('filler', 'x'.repeat(5 * 2 ** 20 - 5000)));
  for (const [file, cause] of [
    [fixture.slice(0, 300), 'not valid JSON'],
    ['{"a":1}', 'not a statistics file'],
    [fixture.replace('"version":1', '"version":99'), 'newer version'],
    [
      fixture.replace('"moves":["12345"]', '"moves":["00000"]'),
      'The moves of game 2 in the file are damaged',
    ],
    [Buffer.alloc(20_000_001), 'over 20 MB'],
    [manyGames(100), 'storage is full'],
  ]) {
    await upload(page, file);
    await expect(status(page)).toContainText(cause);
    expect(await page.evaluate(() => localStorage.length)).toBe(1);
  }
});

test('a backup mends a damaged result, brings its theme, and many games show ten at a time', async ({
  page,
}) => {
  await page.goto('/robots.txt');
  await page.evaluate(() => localStorage.setItem('games:result:game-0', '{"form'));
  await open(page, '/stats/');
  await expect(page.getByText('cannot be read')).toBeVisible();
  await upload(page, manyGames(1000, { 'games:theme': 'dark' }));
  await expect(status(page)).toContainText('Repaired: 1.');
  await expect(page.locator('meta[name="theme-color"][media="all"]')).toHaveAttribute(
    'content',
    '#141b24',
  );
  await page.reload();
  await expect(gamesPlayed(page)).toHaveText('1,000');
  await expect(page.getByRole('button', { name: /Review/ })).toHaveCount(10);
});

test('two tabs that finish at once lose neither game', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const [seed, tab] of tabs.entries()) await open(tab, `/mastermind/?seed=${seed}`);
  await Promise.all(
    tabs.map((tab, seed) => guess(tab, generatePassword(presets.password, String(seed)))),
  );
  await open(page, '/stats/');
  await expect(gamesPlayed(page)).toHaveText('2');
});

test('with storage blocked, the game plays and the player is told', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await open(page, '/daily/');
  await guess(page, '11111');
  await expect(status(vault(page))).toContainText('9 guesses remaining');
  await expect(page.getByText('Your results and settings are not being kept')).toBeVisible();
});
