import { readFileSync } from 'node:fs';
import { button, cell, expect, open, test } from './helpers';

// All that the first release's site stored after a game of every kind, and what its pages showed.
const { time, storage, games, figures } = JSON.parse(
  readFileSync(`${import.meta.dirname}/fixtures/storage.v1.json`, 'utf8'),
);

test.use({ timezoneId: 'UTC' });

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(time);
  await page.goto('/robots.txt');
  await page.evaluate((entries) => Object.assign(localStorage, entries), storage);
});

for (const { path, game, status, rows, notes, moves, bug } of games) {
  test(`the released ${game} at ${path} opens whole`, async ({ page }) => {
    await open(page, path);
    if (path === '/daily/')
      await page.getByRole('button', { name: bug ? /^Bugs/ : /^Password/ }).click();
    const root = page.locator(`[data-game="${game}"]`);
    await expect(root).toHaveAttribute('data-status', status);
    await expect(root.locator('[data-state="played"]')).toHaveCount(rows.length);
    for (const row of rows) await expect(root).toContainText(row);
    for (const [digit, note] of Object.entries(notes)) {
      const key = root.locator(`[data-part="keypad"] [data-digit="${digit}"]`);
      await expect(key).toHaveAttribute('data-note', note);
    }
    if (bug) {
      await expect(root.locator('[data-moves]')).toHaveAttribute('data-moves', moves);
      await expect(cell(page, bug)).toHaveAttribute('data-bug');
    }
    const kept = await page.evaluate(() => ({ ...localStorage }));
    for (const [key, text] of Object.entries(storage).filter(([, text]) => text.includes('"save"')))
      expect(JSON.parse(kept[key])).toMatchObject(JSON.parse(text));
  });
}

test('the released results, stars and settings open whole', async ({ page }) => {
  await open(page, '/stats/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  for (const [name, shown] of Object.entries(figures)) {
    await button(page, name).click();
    await expect(page.locator('.figures dd')).toHaveText(shown);
  }
  await open(page, '/garden/');
  await expect(button(page, '1. First hops 2 of 3 stars')).toBeEnabled();
});
