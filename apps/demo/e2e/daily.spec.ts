import { createGame } from '@games/core/mastermind';
import { createPuzzle } from '@games/core/puzzle';
import { lockOf } from '../src/daily/lock';
import { seedOfDay } from '../src/daily/seed';
import {
  button,
  enter,
  expect,
  expectAccessible,
  giveUp,
  guess,
  open,
  status,
  test,
  vault,
} from './helpers';

test.use({ timezoneId: 'America/New_York' });

const passwordOf = (day) => createGame({ seed: seedOfDay(day) }).secret;
const heading = (page) => page.getByRole('heading', { level: 1 });
const skill = (page) => page.getByText(/^\d+ skill$/);
const setTime = (page, local) => page.clock.setFixedTime(`2024-03-${local}:00-04:00`);
const resultKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('games:result:')));

async function giveUpSafari(page) {
  await button(page, 'Bugs').click();
  const safari = page.locator('[data-game="safari"]');
  await button(safari, 'Watch −10').press('Enter');
  await giveUp(safari);
  await expect(safari).toHaveAttribute('data-status', 'lost');
}

async function win(page, day) {
  await expect(heading(page)).toHaveText(`Daily #${day}`);
  await guess(page, passwordOf(day));
  await expect(vault(page)).toHaveAttribute('data-status', 'won');
}

for (const [timezoneId, time] of [
  ['America/New_York', '11T00:30'],
  ['America/Los_Angeles', '11T03:30'],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test('gets day 70 just after the clocks change, with a countdown', async ({ page }) => {
      await setTime(page, time);
      await open(page, '/daily/');
      await expect(page.getByRole('timer')).toHaveText('Next in 23:30:00');
      await win(page, 70);
    });
  });
}

test('a review that arrives late moves nothing, under a pointer or a finger', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => (window.releaseReview = resolve));
    Worker.prototype.postMessage = async function (question) {
      if (question.task === 'review') await released;
      postMessage.call(this, question);
    };
  });
  await setTime(page, '11T12:00');
  await open(page, '/daily/');
  await win(page, 70);
  const places = () =>
    page
      .locator('main :is(button, a, [data-turn]):not([data-turn] *)')
      .evaluateAll((all) => all.map((element) => JSON.stringify(element.getBoundingClientRect())));
  await expect(button(page, 'Next: Lock')).toBeVisible();
  await expect(skill(page)).toBeHidden();
  const before = await places();
  await page.evaluate(() => window.releaseReview());
  await expect(skill(page)).toBeVisible();
  expect(await places()).toEqual(before);
});

test('a game across midnight counts for its first day, even through a reload', async ({ page }) => {
  await setTime(page, '11T23:59');
  await open(page, '/daily/');
  await guess(page, '11111');
  await setTime(page, '12T00:01');
  await expect(button(page, 'Play today’s')).toBeVisible();
  await page.reload();
  await win(page, 70);
  expect(await resultKeys(page)).toEqual(['games:result:daily-mastermind-70']);
  await page.reload();
  await expect(heading(page)).toHaveText('Daily #71');
  await expect(status(vault(page))).toHaveText('10 guesses remaining.');
});

test('finishing one game does not let midnight take the other', async ({ page }) => {
  await setTime(page, '11T23:58');
  await open(page, '/daily/');
  await guess(page, '11111');
  await giveUpSafari(page);
  await setTime(page, '12T00:01');
  await page.reload();
  await expect(heading(page)).toHaveText('Daily #70');
});

test('looking at an old game does not keep its day open', async ({ page }) => {
  await setTime(page, '11T09:00');
  await open(page, '/daily/');
  await guess(page, '11111');
  for (const [time, day] of [
    ['11T23:50', 70],
    ['12T00:40', 71],
  ]) {
    await setTime(page, time);
    await open(page, '/daily/');
    await expect(heading(page)).toHaveText(`Daily #${day}`);
  }
});

test('wins on Monday, Tuesday and Thursday make streaks of 1 and 2', async ({ page }) => {
  for (const date of [11, 12, 14]) {
    await setTime(page, `${date}T12:00`);
    await open(page, '/daily/');
    await win(page, 59 + date);
  }
  await open(page, '/stats/');
  await expect(page.getByRole('definition')).toHaveText(['3', '100%', '1', '2']);
  await open(page, '/daily/?day=71&puzzle=mastermind');
  await expect(page.getByText('Streak: 2')).toBeVisible();
});

test('two tabs and a reload give one result', async ({ page, context }) => {
  await setTime(context, '11T12:00');
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, '/daily/');
  await win(page, 70);
  await expect(vault(other)).toHaveAttribute('data-status', 'won');
  await other.reload();
  await button(other, 'Password won').click();
  await expect(button(other, 'Share result')).toBeVisible();
  expect(await resultKeys(page)).toHaveLength(1);
});

test('the three puzzles lead one to the next, and make one share text', async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.sent = text)));
  await setTime(page, '11T12:00');
  await open(page, '/daily/');
  await win(page, 70);
  await button(page, 'Next: Lock').click();
  await expect(status(page)).toContainText('Find the code');
  await expect(page.locator('[data-game]')).toHaveCount(1);
  await page.keyboard.type(`${createPuzzle(lockOf(70)).value.secret.join('')}\n`);
  await expect(button(page, 'Next: Bugs')).toBeVisible();
  await giveUpSafari(page);
  await expect(button(page, 'Share result')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Share result').click();
  expect(await page.evaluate(() => window.sent)).toMatch(
    /^games #70 .*\nMastermind 1\/10\n.*\nLock 🔓\n✅\nBug Buster 0\/500 🏳️\n.*day=70$/s,
  );
  await setTime(page, '13T12:00');
  await open(page, '/daily/');
  await page.getByRole('link', { name: 'Mar 11, 2024, Password won, Lock won, Bugs lost' }).click();
  await button(page, 'Lock won').click();
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', 'won');
});

test('a day deals the same lock for ever', () => {
  expect([70, 75].map((day) => createPuzzle(lockOf(day)).value.secret.join(''))).toEqual([
    '1692',
    '6987',
  ]);
});

test.describe('sharing', () => {
  const shared =
    /^games #70 · Mar 11, 2024\nMastermind 1\/10\n🟢🟢🟢🟢🟢\nhttp.*\/daily\/\?day=70$/;

  async function share(page, setUp) {
    await page.addInitScript(setUp);
    await setTime(page, '11T12:00');
    await open(page, '/daily/');
    await win(page, 70);
    await button(page, 'Share result').click();
  }

  test('uses the share sheet', async ({ page }) => {
    await share(page, () => (navigator.share = async ({ text }) => (window.sent = text)));
    expect(await page.evaluate(() => window.sent)).toMatch(shared);
  });

  test('or else the clipboard', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await share(page, () => delete Navigator.prototype.share);
    await expect(page.getByText('Copied!')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(shared);
  });

  test('or else shows the text, selected', async ({ page }) => {
    await share(
      page,
      () => delete Navigator.prototype.share && delete Navigator.prototype.clipboard,
    );
    const text = page.getByLabel('Text to share');
    await expect(text).toHaveValue(shared);
    expect(
      await text.evaluate(
        (field) => field.selectionEnd - field.selectionStart === field.value.length,
      ),
    ).toBe(true);
  });
});

test.describe('around midnight', () => {
  async function openLock(page) {
    await setTime(page, '11T23:30');
    await open(page, '/daily/?puzzle=lock');
    await expect(status(page)).toContainText('Find the code');
  }

  test('a lock that was only looked at does not keep its day open', async ({ page }) => {
    await openLock(page);
    await setTime(page, '12T00:10');
    await open(page, '/daily/');
    await expect(heading(page)).toHaveText('Daily #71');
  });

  test('a lock that was tried is returned to', async ({ page }) => {
    await openLock(page);
    await enter(page, '0123');
    await setTime(page, '12T00:10');
    await open(page, '/daily/');
    await expect(heading(page)).toHaveText('Daily #70');
    await expect(button(page, 'Lock')).toHaveAttribute('aria-pressed', 'true');
  });

  test('a safari begun on yesterday’s page is there after a reload', async ({ page }) => {
    await setTime(page, '11T23:58');
    await open(page, '/daily/');
    await win(page, 70);
    await setTime(page, '12T00:01');
    await expect(button(page, 'Play today’s')).toBeVisible();
    await expect(page.getByText('the next puzzle will be late')).toBeVisible();
    await button(page, 'Bugs (late)').click();
    await button(page, 'Watch −10').click();
    await expect(page.locator('[data-part="score"]')).toContainText('90');
    await page.reload();
    await expect(heading(page)).toHaveText('Daily #70');
    await expect(page.locator('[data-part="score"]')).toContainText('90');
  });

  test('yesterday, opened from the calendar, does not take the place of today', async ({
    page,
  }) => {
    await setTime(page, '12T00:10');
    await open(page, '/daily/?day=70');
    await guess(page, '11111');
    await open(page, '/daily/');
    await expect(heading(page)).toHaveText('Daily #71');
  });
});
