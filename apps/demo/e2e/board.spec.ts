import {
  button,
  expect,
  expectAccessible,
  guess,
  open,
  phone,
  shortestSide,
  status,
  test,
  vault,
} from './helpers';

const PAGE = '/mastermind/?seed=s43';
const WORD_LOCK = '/mastermind/?alphabet=ABCDEFGHIJKLMNOPQRSTUVWXYZ&length=4';
const field = (page) => vault(page).getByRole('textbox');
const slot = (page, place) => page.locator(`[data-slot="${place}"]`);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
}

test('pegs are dragged from the keypad, and between holes', async ({ page }) => {
  await open(page, PAGE);
  await button(page, '7').dragTo(slot(page, 3));
  await button(page, '2').dragTo(slot(page, 1));
  await expect(field(page)).toHaveValue('2_7');
  await slot(page, 1).dragTo(slot(page, 3));
  await slot(page, 1).dragTo(slot(page, 5));
  await button(page, '9').dragTo(status(vault(page)));
  await expect(field(page)).toHaveValue('__2_7');
});

for (const path of [PAGE, '/daily/']) {
  test(`on ${path} a guess is typed with no click first`, async ({ page }) => {
    await open(page, path);
    await page.keyboard.type('11223');
    await page.keyboard.press('Enter');
    await expect(status(vault(page))).toContainText('9 guesses remaining');
  });
}

test('Enter plays what "Fill it in" put there, and what a paste or an IME did', async ({
  page,
}) => {
  await open(page, PAGE);
  await button(page, 'Hint').click();
  await button(page, 'Fill it in').click();
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('[2, 3, 4, 5, 6]');
  await page.keyboard.press('Enter');
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', {
    text: '３４５',
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.keyboard.insertText('３４５６７');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-state="played"] [data-digit]')).toHaveText([
    ...'12345',
    ...'23456',
    ...'34567',
  ]);
});

test('letters come from the custom rules, and go into a link and the playground', async ({
  page,
}) => {
  await open(page, '/challenge/');
  await page.getByText('Custom rules').click();
  await page.getByLabel('Or letters').fill('ÑANDUñ');
  await expect(page.getByText('The letters have “ñ” twice.')).toBeVisible();
  await page.getByLabel('Or letters').fill('Ñ, A, N, D, Ú');
  await page.getByRole('textbox', { name: 'Password' }).fill('ñandú');
  await button(page, 'Make the link').click();
  await open(page, await status(page).textContent());
  await guess(page, 'ñandú');
  await expect(status(vault(page))).toContainText('5 of 5 correct letters');
  await open(page, '/stats/');
  await expect(page.getByRole('button', { name: /Won in 1/ })).toBeVisible();
  await open(page, '/playground/');
  await button(page, 'React').click();
  await page.getByText('Custom rules').click();
  await page.getByLabel('Or letters').fill("ABCD'");
  await expect(page.getByRole('code')).toContainText("rules={{ alphabet: 'ABCD\\'' }}");
});

test('two players share a device, through a reload, and swap', async ({ page }) => {
  await open(page, '/mastermind/?opponent=friend');
  for (const round of [1, 2]) {
    await page.getByLabel('Password', { exact: true }).fill('89734');
    if (round === 1) await expectAccessible(page);
    await button(page, 'Lock it').click();
    await guess(page, '12345');
    await open(page, page.url());
    await expect(status(vault(page))).toContainText('9 guesses remaining');
    await guess(page, '89734');
    await button(page, 'Swap, and set a new password').click();
  }
});

test('the warning about notes is a setting', async ({ page }) => {
  await open(page, PAGE);
  for (const name of ['Notes', '7', 'Done', '7, ruled out']) await button(page, name).click();
  await expect(page.getByText('Your notes rule out')).toHaveCount(0);
  await button(page, 'Menu').click();
  await page.getByLabel('Warn me').check();
  await expect(page.getByText('Your notes rule out 7 in place 1.')).toBeAttached();
});

test('pins differ in shape, and print', async ({ page }) => {
  await open(page, '/mastermind/?preset=classic&seed=s50');
  await guess(page, '3336');
  const looks = (clue) =>
    page
      .locator(`[data-turn="1"] [data-clue="${clue}"]`)
      .first()
      .evaluate((pin) => {
        const { borderRadius, borderStyle, printColorAdjust } = getComputedStyle(pin);
        return { borderRadius, borderStyle, printColorAdjust };
      });
  expect([await looks('exact'), await looks('misplaced')]).toEqual(
    ['50%', '0px'].map((borderRadius) => ({
      borderRadius,
      borderStyle: 'solid',
      printColorAdjust: 'exact',
    })),
  );
});

test.describe('by touch', () => {
  test.use(phone);

  test('a key touched before the last is lifted counts, in order', async ({ page }) => {
    await open(page, PAGE);
    const touch = await fingers(page);
    const [one, five] = [
      { ...(await middleOf(button(page, '1'))), id: 1 },
      { ...(await middleOf(button(page, '5'))), id: 2 },
    ];
    await touch('touchStart', one);
    await touch('touchStart', one, five);
    await touch('touchEnd', one);
    await touch('touchEnd');
    await button(page, '2').tap();
    await expect(field(page)).toHaveValue('152');
  });

  test('a peg is dragged to a hole, and a long press holds it', async ({ page }) => {
    await open(page, PAGE);
    const touch = await fingers(page);
    const [from, to] = [await middleOf(button(page, '4')), await middleOf(slot(page, 2))];
    await touch('touchStart', from);
    for (const share of [0.2, 0.6, 1])
      await touch('touchMove', {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
    await touch('touchEnd');
    await expect(field(page)).toHaveValue('_4');
    await touch('touchStart', to);
    await expect(slot(page, 2)).toHaveAttribute('data-held');
    await touch('touchEnd');
    await button(page, '1').tap();
    await expect(field(page)).toHaveValue('14');
    await expect(slot(page, 2)).toHaveAttribute('data-held');
  });

  test('a swipe up from a key that lands on no hole does nothing', async ({ page }) => {
    await open(page, PAGE);
    const touch = await fingers(page);
    const from = await middleOf(button(page, '4'));
    await touch('touchStart', from);
    for (const rise of [15, 50, 90]) await touch('touchMove', { ...from, y: from.y - rise });
    // A finger that lifts at speed starts a fling, and Chromium spends the next tap on stopping it.
    await page.waitForTimeout(200);
    await touch('touchEnd');
    await button(page, '1').tap();
    await expect(field(page)).toHaveValue('1');
  });

  async function doubleTap(page, locator) {
    const touch = await fingers(page);
    const point = await middleOf(locator);
    await Promise.all([
      touch('touchStart', point),
      touch('touchEnd'),
      touch('touchStart', point),
      touch('touchEnd'),
    ]);
  }

  test('a double tap on Yes or Hint is one action, and on a key two', async ({ page }) => {
    await open(page, PAGE);
    await guess(page, '72583');
    await doubleTap(page, button(page, 'Yes'));
    await expect(status(vault(page))).toHaveText('10 guesses remaining.');
    await expect(page.locator('[data-part="notes"], [data-slot] [data-digit]')).toHaveCount(0);
    await doubleTap(page, button(page, '7'));
    await expect(field(page)).toHaveValue('77');
    await guess(page, '12345', '23456');
    await page.getByText(/\d codes left/).waitFor();
    await doubleTap(page, button(page, 'Hint'));
    await expect(page.locator('[data-part="hint"][aria-busy="false"]')).toBeInViewport({
      ratio: 1,
    });
    expect(
      await page.evaluate(() =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith('games:play:mastermind:seeded'))
          .map((key) => JSON.parse(localStorage[key]).hintsUsed),
      ),
    ).toEqual([1]);
  });

  test("a double tap on Undo, or on the solver's Answer, is one action", async ({ page }) => {
    await open(page, PAGE);
    await guess(page, '12345', '23456');
    await button(page, 'More').tap();
    await doubleTap(page, button(page, 'Undo'));
    await expect(status(vault(page))).toContainText('9 guesses remaining');
    await expect(field(page)).toHaveValue('23456');

    await open(page, '/solver/');
    await expect(status(page)).toContainText('I guess');
    for (const name of ['Correct digits', 'Correct locations'])
      await button(page.getByRole('group', { name }), '1').tap();
    await doubleTap(page, button(page, 'Answer'));
    await expect(status(page)).toContainText(/\d codes left. I guess/);
    await expect(button(page, 'Edit row 1')).toBeVisible();
  });

  test("the solver's editor comes into sight", async ({ page }) => {
    await open(page, '/solver/');
    for (const code of ['11111', '22222', '33333', '44444', '55555']) {
      await page.getByRole('textbox').fill(code);
      const count = code < '5' ? '0' : '1';
      for (const name of ['Correct digits', 'Correct locations'])
        await button(page.getByRole('group', { name }), count).tap();
      // Taps this quick would be a double tap.
      await button(page, 'Answer').press('Enter');
    }
    await button(page, 'Edit row 5').evaluate((edit) => edit.scrollIntoView());
    await button(page, 'Edit row 5').tap();
    await expect(page.getByRole('textbox')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Save')).toBeInViewport({ ratio: 0.99 });
  });

  test('a word lock fits, with keys of 44 px', async ({ page }) => {
    await open(page, WORD_LOCK);
    const keys = page.locator('[data-part="keypad"] button');
    for (const key of await keys.all()) await expect(key).toBeInViewport({ ratio: 1 });
    expect(await shortestSide(keys)).toBeGreaterThanOrEqual(44);
    await expectAccessible(page);
  });
});
