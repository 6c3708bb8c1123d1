import { createGame, presets } from '@games/core/mastermind';
import { seedOfDay } from '../src/daily/seed';
import { button, expect, expectAccessible, guess, open, status, test, vault } from './helpers';

test.use({ timezoneId: 'UTC' });

const DAY_70 = '2024-03-11T12:00Z';
const passwordOf = (day) => createGame({ seed: seedOfDay(day) }).secret;
const rows = (page) => page.locator('[data-state="played"]');
const heading = (page) => page.getByRole('heading', { level: 1 });

test('each set of rules, and each seed, keeps its game', async ({ page }) => {
  const games = {
    'hardMode=true': '11111',
    'preset=classic&hardMode=true': '1111',
    'seed=a': '22222',
    'seed=b': '33333',
    'length=4&opponent=trickster': '4444',
  };
  for (const [query, code] of Object.entries(games)) {
    await open(page, `/mastermind/?${query}`);
    await guess(page, code);
    await expect(rows(page)).toHaveCount(1);
  }
  for (const [query, code] of Object.entries(games)) {
    await open(page, `/mastermind/?${query}`);
    await expect(rows(page)).toContainText([code]);
  }
  await open(page, '/solver/?length=4');
  expect(
    await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => /^games:play:.*:(custom|seeded)/.test(key)),
    ),
  ).toHaveLength(6);
});

test('each safari seed, and each set of rules for two players, keeps its game', async ({
  page,
}) => {
  for (const isReturn of [false, true]) {
    for (const seed of ['a', 'b']) {
      await open(page, `/safari/?seed=${seed}`);
      if (!isReturn) await button(page, 'Watch −10').click();
      await expect(page.locator('[data-part="score"]')).toContainText('90');
    }
    for (const secret of ['123', '1234']) {
      await open(page, `/mastermind/?opponent=friend&length=${secret.length}`);
      if (!isReturn) {
        await page.getByLabel('Password', { exact: true }).fill(secret);
        await button(page, 'Lock it').click();
        await guess(page, '9'.repeat(secret.length));
      }
      await expect(rows(page)).toHaveCount(1);
    }
  }
});

test('the home page offers the game that was left unfinished, until it is over', async ({
  page,
}) => {
  const offer = page.getByRole('link', { name: /^Carry on/ });
  await open(page, '/mastermind/?preset=classic&seed=a');
  await guess(page, '1111');
  await open(page, '/safari/');
  await open(page, '/');
  await offer.click();
  await expect(rows(page)).toHaveCount(1);
  await guess(page, createGame({ rules: presets.classic, seed: 'a' }).secret);
  await open(page, '/');
  await expect(offer).toHaveCount(0);
});

test('a past day opens as it was left, and one begun late counts for no streak', async ({
  page,
}) => {
  await page.clock.setFixedTime(DAY_70);
  await open(page, '/daily/');
  await guess(page, '11111');
  await page.clock.setFixedTime('2024-03-15T12:00Z');
  await open(page, '/daily/');
  await page.getByRole('link', { name: 'Mar 11, 2024' }).click();
  await expect(rows(page)).toHaveCount(1);
  await guess(page, passwordOf(70));
  await open(page, '/daily/?day=71');
  await guess(page, passwordOf(71));
  await expect(page.getByText('Played late')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Mar 12, 2024, Password won (late)' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Mar 16, 2024' })).toHaveCount(0);
  await expectAccessible(page);
  await open(page, '/stats/');
  await expect(page.getByRole('definition')).toHaveText(['2', '100%', '0', '1']);
});

test('a day to come and a day that is no number explain themselves', async ({ page }) => {
  await page.clock.setFixedTime(DAY_70);
  for (const [day, words] of Object.entries({
    72: 'has not come',
    soon: 'whole number',
    '-1': 'whole number',
  })) {
    await open(page, `/daily/?day=${day}`);
    await expect(page.locator('main').getByRole('alert')).toContainText(words);
  }
});

test('an untouched tab moves on to today, even where the time zone has no name', async ({
  page,
}) => {
  await page.addInitScript(
    () => (Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ timeZone: 'Etc/Unknown' })),
  );
  await page.clock.setFixedTime(DAY_70);
  await open(page, '/daily/');
  await expect(heading(page)).toHaveText('Daily #70');
  await page.clock.setFixedTime('2024-03-13T12:00Z');
  await expect(heading(page)).toHaveText('Daily #72');
});

test('choosing the same rules after a finished game starts another', async ({ page }) => {
  await open(page, '/mastermind/?seed=a');
  await guess(page, createGame({ seed: 'a' }).secret);
  await button(page, 'Modes').click();
  await page.getByText('Custom rules').click();
  await button(page, 'Play with these rules').click();
  await expect(vault(page)).toHaveAttribute('data-status', 'playing');
});

test('a challenge has no link while its rules are impossible', async ({ page }) => {
  await open(page, '/challenge/');
  await page.getByText('Custom rules').click();
  await page.getByRole('spinbutton', { name: 'Guesses' }).fill('');
  await page.getByRole('spinbutton', { name: 'Guesses' }).pressSequentially('35');
  await button(page, 'Make the link').click();
  await expect(status(page)).toHaveText('Mend the custom rules first.');
});

test('a crash keeps the header, and a reload keeps the game', async ({ page }) => {
  await open(page, '/mastermind/');
  await guess(page, '11111');
  await page.evaluate(() => (Intl.PluralRules.prototype.select = undefined));
  await guess(page, '2');
  await expect(heading(page)).toHaveText('Something went wrong');
  await expect(page.getByRole('banner')).toBeVisible();
  await button(page, 'Reload').click();
  await expect(rows(page)).toHaveCount(1);
});

test('the row being built is as it was after a reload, or Back', async ({ page }) => {
  const expectRow = () => expect(vault(page).getByRole('textbox')).toHaveValue('7__28');
  await open(page, '/mastermind/');
  await button(page, '7').click();
  await page.locator('[data-slot]').nth(3).click();
  for (const key of ['2', '8']) await button(page, key).click();
  await expectRow();
  await page.reload();
  await expectRow();
  await open(page, '/stats/');
  await page.goBack();
  await expectRow();
});

test('finished games give way to new seeds, and an unfinished one stays', async ({ page }) => {
  const seededKeys = () =>
    page.evaluate(() =>
      Object.keys(localStorage).filter((key) => /^games:play:.*:deal-/.test(key)),
    );
  await open(page, '/mastermind/?seed=done');
  await guess(page, createGame({ seed: 'done' }).secret);
  await expect(vault(page)).toHaveAttribute('data-status', 'won');
  await page.evaluate(
    ([key]) => {
      for (let copy = 1; copy < 20; copy++) localStorage[key + copy] = localStorage[key];
    },
    await seededKeys(),
  );
  for (const seed of ['a', 'b']) {
    await open(page, `/mastermind/?seed=${seed}`);
    await guess(page, '11111');
  }
  await open(page, '/mastermind/?seed=a');
  await expect(rows(page)).toHaveCount(1);
  expect(await seededKeys()).toHaveLength(20);
});
