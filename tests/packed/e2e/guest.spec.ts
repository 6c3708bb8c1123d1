import {
  expect,
  expectNoSidewaysScroll,
  guess,
  open,
  test,
  vault,
} from '../../../apps/demo/e2e/helpers';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function visit(page, query = '') {
  await open(page, `${process.env.VITE_URL}?${query}`);
  await page.evaluate(() => localStorage.clear());
}

const looks = (page, selector, properties) =>
  page.locator(selector).evaluateAll(
    (elements, names) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return (names ?? [...style]).map((name) => style.getPropertyValue(name)).join();
      }),
    properties,
  );

for (const reset of ['tailwind', 'bootstrap']) {
  test(`${reset}'s reset changes nothing`, async ({ page }) => {
    const properties = [
      'width',
      'height',
      'color',
      'background-color',
      'font-size',
      'font-weight',
      'border-radius',
    ];
    await visit(page, 'width=700px');
    const [plain, hostBefore] = [
      await looks(page, '[data-game] *', properties),
      await looks(page, 'h1'),
    ];
    await visit(page, `width=700px&reset=${reset}`);
    expect(await looks(page, 'h1')).not.toEqual(hostBefore);
    expect(await looks(page, '[data-game] *', properties)).toEqual(plain);
  });
}

for (const [name, query, viewport] of [
  ['in a 280 px sidebar', 'width=280px'],
  ['as flex children', 'display=flex'],
  ['in a parent that shrinks to fit', 'display=inline-block'],
  ['right to left', 'dir=rtl&width=360px'],
  ['at 200% zoom', '', { width: 640, height: 360 }],
]) {
  test(`the games fit ${name}`, async ({ page }) => {
    if (viewport) await page.setViewportSize(viewport);
    await visit(page, query);
    await guess(page, '12345');
    for (const game of await page.locator('[data-game]').all()) {
      const box = await game.boundingBox();
      expect(box.width).toBeGreaterThan(260);
      const parts = await game
        .locator('button, input, [data-part="board"] [data-digit], [data-clue]')
        .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      expect(parts).not.toEqual([]);
      expect(
        parts.filter(({ x, width }) => x < box.x || x + width > box.x + box.width || width < 18),
      ).toEqual([]);
    }
    const left = async (selector) => (await page.locator(selector).first().boundingBox()).x;
    expect(await left('[data-part="board"] [data-digit="1"]')).toBeLessThan(
      await left('[data-part="board"] [data-digit="2"]'),
    );
    expect(await left('[data-x="1"]')).toBeLessThan(await left('[data-x="2"]'));
    await expectNoSidewaysScroll(page);
  });
}

test('forced colours keep the current row and the reachable cells marked', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await visit(page, 'width=360px');
  await guess(page, '12345');
  await expect(page.locator('[data-state="current"]')).toHaveCSS('outline-style', 'solid');
  const border = (cell) => getComputedStyle(cell, '::before').borderStyle;
  expect(await page.locator('[data-reachable]').first().evaluate(border)).toBe('dashed');
});

test('mounting takes no focus and does not scroll, and no style leaks', async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 200 });
  await visit(page);
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'BODY']);
  const styled = await looks(page, 'header *');
  await page.evaluate(() => [...document.styleSheets].forEach((sheet) => (sheet.disabled = true)));
  await expect(vault(page)).toHaveCSS('container-type', 'normal');
  expect(await looks(page, 'header *')).toEqual(styled);
});

test('an ancestor sets the theme and the tokens', async ({ page }) => {
  const card = vault(page).locator('> *');
  const surface = () => card.evaluate((element) => getComputedStyle(element).backgroundColor);
  const setTheme = (theme) =>
    page.evaluate((value) => (document.body.dataset.theme = value), theme);
  await visit(page);
  const light = await surface();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await surface();
  expect(dark).not.toBe(light);
  await setTheme('light');
  expect(await surface()).toBe(light);
  await page.emulateMedia({ colorScheme: 'light' });
  await setTheme('dark');
  expect(await surface()).toBe(dark);
  await page.evaluate(() => document.body.style.setProperty('--games-surface', 'rgb(1, 2, 3)'));
  expect(await surface()).toBe('rgb(1, 2, 3)');
});
