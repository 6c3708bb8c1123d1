import { odds, restore, toView } from '@games/core/bug-buster';
import { button, expect, expectAccessible, open, phone, swat, test, waitForHops } from './helpers';

test.use(phone);

test('a level is won by reasoning, opens the next, and keeps its stars', async ({ page }) => {
  await open(page, '/garden/');
  await expect(page.getByRole('button', { name: /Round and round/ })).toBeDisabled();
  const { save } = JSON.parse(
    await page.evaluate(() => localStorage.getItem('games:play:garden:1')),
  );
  const sure = odds(toView(restore(save).value)).find(({ probability }) => probability === 1);
  await waitForHops(page);
  expect((await page.locator('[data-bug]').boundingBox()).width).toBeGreaterThanOrEqual(44);
  await swat(page, [sure], 'tap');
  await expect(page.getByText('It was the Bouncer.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Next level').tap();
  await expect(page.locator('[data-focus-target]')).toBeFocused();
  await open(page, '/garden/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('2. Round and round');
  await expect(page.getByRole('button', { name: '1. First hops 3 of 3 stars' })).toBeEnabled();
});

test('the trail passes under its numbers', async ({ page }) => {
  await open(page, '/garden/');
  await waitForHops(page);
  // Everything takes the pointer, so the point finds whatever is painted last.
  await page.addStyleTag({ content: '* { pointer-events: auto !important }' });
  const first = page.locator('[data-part="board"]').getByText('1', { exact: true });
  const isOnTop = (number) => {
    const { x, y, width, height } = number.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === number;
  };
  await expect.poll(() => first.evaluate(isOnTop)).toBe(true);
});
