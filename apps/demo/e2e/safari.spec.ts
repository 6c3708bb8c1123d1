import { createGame, odds, play, toView } from '@games/core/safari';
import { button, cell, expect, expectAccessible, open, phone, status, test } from './helpers';

const safari = (page) => page.locator('[data-game="safari"]');

test.describe('on a phone', () => {
  test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });
  test('a safari is played by touch with its guide in sight, and is kept in the statistics', async ({
    page,
  }) => {
    await open(page, '/safari/?seed=a');
    for (const part of ['board', 'suspects'])
      await expect(page.locator(`[data-part="${part}"]`)).toBeInViewport({ ratio: 1 });
    await page.getByRole('button', { name: /^Pacer/ }).tap();
    await expectAccessible(page);
    let game = createGame({ seed: 'a' });
    while (toView(game).status === 'playing') {
      const before = toView(game);
      const move = odds(before).find(({ probability }) => probability > 0.7) ?? 'watch';
      game = play(game, move).value;
      const said = await status(safari(page)).textContent();
      // Slower than a double tap.
      await page.waitForTimeout(460);
      await (move === 'watch' ? button(page, 'Watch −10') : cell(page, move)).tap();
      await expect(status(safari(page))).not.toHaveText(said);
      if (toView(game).bugNumber > before.bugNumber) await button(page, 'Next bug').press('Enter');
    }
    await expect(status(safari(page))).toContainText(`scored ${toView(game).score}`);
    await expectAccessible(page);
    await open(page, '/stats/');
    await expect(page.getByText('Bugs caught')).toBeVisible();
    await expect(page.getByRole('table')).toHaveCount(0);
    await page.getByRole('button', { name: `Safari: ${toView(game).score}` }).tap();
    await button(safari(page), 'Review').tap();
    await expect(page.locator('[data-species]')).toHaveCount(5);
  });
});

test('the coach is a tool, and is still on after a visit to the home page', async ({ page }) => {
  await open(page, '/safari/');
  await expect(button(page, 'Coach')).toHaveAttribute('aria-pressed', 'false');
  await button(page, 'Coach').click();
  await open(page, '/');
  await page.getByRole('link', { name: /^Safari/ }).click();
  await expect(button(page, 'Coach')).toHaveAttribute('aria-pressed', 'true');
});

test('a double tap on Watch costs one hop', async ({ page }) => {
  await open(page, '/safari/?seed=a');
  await button(page, 'Watch −10').dblclick();
  await expect(status(safari(page))).toContainText('Now worth 90');
});

test('the keyboard watches, steps back at no cost, and swats', async ({ page }) => {
  await open(page, '/safari/?seed=a');
  await button(page, 'Watch −10').press('Enter');
  await button(page, 'Previous hop').press('Enter');
  await expect(page.getByText(/^Hop 1 of 2:/)).toBeAttached();
  await button(page, 'Next hop').press('Space');
  await expect(status(safari(page))).toContainText('Now worth 90');
  await page.locator('[data-reachable]').first().press('Enter');
  await expect(status(safari(page))).toContainText(/Splat|Missed/);
});
