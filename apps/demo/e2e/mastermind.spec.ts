import { generatePassword, presets } from '@games/core/mastermind';
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  guess,
  open,
  phone,
  shortestSide,
  status,
  test,
  vault,
} from './helpers';

const secret = generatePassword(presets.password, 'a b');
const misses = (count) =>
  Array.from({ length: count }, (_, index) => `111${1 + Math.floor(index / 9)}${1 + (index % 9)}`);
const PAGE = '/mastermind/?seed=a%20b';

for (const colorScheme of ['light', 'dark']) {
  test(`is lost, then replayed, by keyboard alone (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, PAGE);
    await guess(page, '12a45');
    await expect(status(vault(page))).toHaveText('“a” is not a digit.');
    await expectAccessible(page);
    await guess(page, ...misses(10));
    await expect(status(vault(page))).toContainText(`The password was ${secret.join(' ')}.`);
    await expectAccessible(page);
    await page.keyboard.press('Tab');
    await expect(button(page, 'Yes')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(vault(page).getByRole('textbox')).toBeFocused();
    await expect(status(vault(page))).toHaveText('10 guesses remaining.');
  });
}

test('is won with mouse and keys together', async ({ page }) => {
  await open(page, PAGE);
  await button(page, String(secret[0])).click();
  await page.locator('[data-part="board"]').click();
  await page.keyboard.type(secret.slice(1).join(''));
  await expect(vault(page)).toHaveAttribute('data-status', 'playing');
  await page.keyboard.press('Enter');
  await expect(status(vault(page))).toContainText('The treasure is yours');
  await expectAccessible(page);
});

test('a held Enter and a double click each make one move', async ({ page }) => {
  await open(page, PAGE);
  await vault(page).getByRole('textbox').fill('11111');
  for (let press = 0; press < 4; press++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(status(vault(page))).toContainText('9 guesses remaining');
  await page.keyboard.type('22222');
  await button(page, 'Guess').dblclick();
  await expect(status(vault(page))).toContainText('8 guesses remaining');
});

test('presets and custom rules apply, and impossible rules are explained', async ({ page }) => {
  await open(page, '/mastermind/');
  for (const name of ['Modes', 'Classic']) await button(page, name).click();
  await expect(vault(page)).toHaveAttribute('data-display', 'colors');
  await button(page, 'Modes').click();
  await page.getByText('Custom rules').click();
  await page.getByLabel('Length').fill('12');
  await expect(page.getByText('Length must be a whole number from 2 to 8.')).toBeVisible();
  await page.getByLabel('Length').fill('3');
  await button(page, 'Play with these rules').click();
  await page.reload();
  await expect(vault(page)).toContainText('3 colours from 1 to 6');
});

test.describe('on a phone', () => {
  test.use(phone);

  test('is won by touch, with the result and the keys in sight and no keyboard raised', async ({
    page,
  }) => {
    await open(page, PAGE);
    for (const code of [...misses(9), secret]) {
      for (const digit of code) await button(page, String(digit)).tap();
      await expect(vault(page).getByRole('textbox')).not.toBeFocused();
      for (const part of [
        status(vault(page)),
        page.locator('[data-part="keypad"]'),
        page.locator('[data-state="current"]'),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await button(page, 'Guess').tap();
    }
    await expect(vault(page)).toHaveAttribute('data-status', 'won');
  });

  test('a win on guess 17 of 30 is in sight', async ({ page }) => {
    await open(page, `${PAGE}&maxTurns=30`);
    await guess(page, ...misses(16), secret);
    await button(page, 'Review').waitFor();
    for (const part of [page.locator('[data-turn="17"]'), status(vault(page)), button(page, 'Yes')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test('every preset has keys of 44 px', async ({ page }) => {
    for (const preset of Object.keys(presets)) {
      await open(page, `/mastermind/?preset=${preset}`);
      const keys = page.locator(':is([data-part="keypad"], [data-part="tools"]) button');
      expect(await shortestSide(keys), preset).toBeGreaterThanOrEqual(44);
      await expectNoSidewaysScroll(page);
    }
  });
});
