import {
  button,
  cell,
  expect,
  expectAccessible,
  garden,
  open,
  phone,
  planPicks,
  status,
  swat,
  test,
} from './helpers';

const PAGE = '/bug-buster/?seed=1';

test('is lost by mouse, and the happy bug ends it', async ({ page }) => {
  await open(page, PAGE);
  await page.locator('[data-part="board"]').click({ position: { x: 8, y: 60 } });
  await expect(status(garden(page))).toContainText('outside the grid');
  await cell(page, { x: 1, y: 1 }).click();
  await expect(status(garden(page))).toContainText('not next to the bug');
  await expectAccessible(page);
  await swat(page, planPicks({ seed: '1' }, 5));
  await expect(status(garden(page))).toContainText('The bug wins');
  await expectAccessible(page);
  await page.locator('[data-bug]').click();
  await button(page, 'Play again').click();
  await expect(cell(page, { x: 3, y: 3 })).toHaveAttribute('data-bug', 'alive');
  await expect(cell(page, { x: 3, y: 3 })).toBeFocused();
});

test('a held Enter and a slow double click each make one move', async ({ page }) => {
  await open(page, PAGE);
  const [first, second] = planPicks({ seed: '1' }, 5);
  await cell(page, first).focus();
  await page.keyboard.down('Enter');
  await expect(status(garden(page))).toContainText('4 moves remaining');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await page.locator('[data-lit]').count()).toBe(0);
  await cell(page, second).dblclick({ delay: 300 });
  await expect(page.locator('[data-lit]')).toHaveCount(0);
  await expect(status(garden(page))).toContainText('3 moves remaining');
});

test.describe('on a phone', () => {
  test.use({ ...phone, colorScheme: 'dark' });

  test('is won by touch on the fourth try', async ({ page }) => {
    await open(page, PAGE);
    await swat(page, planPicks({ seed: '1' }, 3), 'tap');
    await expect(status(garden(page))).toContainText('scored 40');
    await expect(button(page, 'Play again')).toBeInViewport();
    await expectAccessible(page);
  });
});

test('on a desktop, a click just left of the garden is outside the grid', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, PAGE);
  const { x, y } = await page.getByRole('grid').boundingBox();
  await page.mouse.click(x - 25, y + 100);
  await expect(status(garden(page))).toContainText('outside the grid');
});
