import { Mastermind } from '@games/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { bundle, photograph, setProps, setStyle, settle, test } from './guest-page';
import { someStates } from './guest-states';
import { button, enter, expect, phone } from './helpers';

const game = (page) => page.locator('[data-game]');
const currentRow = (page) => page.locator('[data-state="current"]');
const inBox = (style, around = (boxes) => boxes) => ({
  body: around(`<div id="boxes" style="${style}"></div>`),
});
const SPACE = '<div style="height: 1500px"></div>';
const heightOf = async (part) => (await part.boundingBox()).height;

test.use({ viewport: { width: 800, height: 700 } });

test("a host's own classes are left alone, since none of ours is a bare word", async ({
  page,
  show,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await show(
    someStates(/^Mastermind new/),
    inBox('', (boxes) => `<ul class="games"><li>Chess</ul>${boxes}`),
  );
  await expect(page.locator('ul.games')).toHaveCSS('color', 'rgb(0, 0, 0)');
  const classes = (await bundle()).sheet
    .replace(/\/\*.*?\*\/|url\(.*\)/g, '')
    .match(/\.[a-z][\w-]*/g);
  expect(classes.filter((name) => !name.startsWith('.games-'))).toEqual([]);
});

test('games far down a scrolling panel give the page no second scrollbar', async ({
  page,
  show,
}) => {
  const panel = (boxes) => `<style>body { margin: 0 } h1 { display: none }</style>
    <div style="height: 100vh; overflow: auto">${SPACE}${boxes}</div>`;
  await show(someStates(/ (new|help)$/), inBox('', panel));
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(700);
});

test('the page stays still at a guess, and its sticky header is on top', async ({ page, show }) => {
  const around = (boxes) =>
    `<header style="position: sticky; top: 0; z-index: 1; height: 20px">Shop</header>${boxes}${SPACE}`;
  await show(someStates(/^Mastermind play/), inBox('width: 360px', around));
  await page.getByRole('textbox').focus();
  await currentRow(page).evaluate((row) => row.scrollIntoView());
  expect(await page.evaluate(() => document.elementFromPoint(150, 10).localName)).toBe('header');
  const before = await page.evaluate(() => scrollY);
  await page.keyboard.type('56789\n');
  await expect(page.locator('[data-state="played"]')).toHaveCount(4);
  await settle(page);
  expect(await page.evaluate(() => scrollY)).toBe(before);
});

test("a parent's text styles and direction stay outside", async ({ page, show }) => {
  await show(someStates(/ help$/), inBox('width: 360px'));
  const layout = () =>
    page.locator('[data-game] p:visible', { hasText: /\S/ }).evaluateAll((all) =>
      all.map((text) => {
        const range = new Range();
        range.selectNodeContents(text);
        const { left, width, height } = range.getBoundingClientRect();
        return [left - text.closest('[data-game]').getBoundingClientRect().left, width, height].map(
          Math.round,
        );
      }),
    );
  const before = await layout();
  await page.evaluate(() => (document.dir = 'rtl'));
  await setStyle(
    page,
    'white-space: nowrap; text-transform: uppercase; letter-spacing: 3px; line-height: 3; text-align: end; font-weight: 900',
  );
  expect(await layout()).toEqual(before);
  await setProps(page, { dir: 'rtl' });
  await expect(game(page).first()).toHaveCSS('direction', 'rtl');
});

test('a disabled fieldset takes no dragged peg', async ({ page, show }) => {
  await show(
    someStates(/^Mastermind new/),
    inBox('width: 360px', (boxes) => `<fieldset>${boxes}</fieldset>`),
  );
  const drag = (key, hole) =>
    button(page, key).dragTo(currentRow(page).getByRole('button').nth(hole), {
      force: true,
      steps: 4,
    });
  await drag('1', 0);
  await page.locator('fieldset').evaluate((fieldset) => (fieldset.disabled = true));
  await drag('2', 2);
  await expect(currentRow(page).locator('[data-digit]')).toHaveText(['1']);
});

test('a game in another window fits that window', async ({ page, show }) => {
  await show([]);
  const opening = page.waitForEvent('popup');
  await page.evaluate(() => {
    const { createPortal, createRoot, library, React } = window;
    const other = window.open('', '', 'width=400,height=800').document;
    other.head.append(document.querySelector('#ours').cloneNode(true));
    createRoot(document.querySelector('#boxes')).render(
      createPortal(React.createElement(library.Mastermind), other.body),
    );
  });
  const popup = await opening;
  await popup.setViewportSize({ width: 400, height: 800 });
  await expect.poll(() => heightOf(game(popup))).toBeGreaterThan(600);
  await popup.setViewportSize({ width: 400, height: 500 });
  await expect(button(popup, 'Notes')).toBeInViewport({ ratio: 1 });
  await expect.poll(() => heightOf(currentRow(popup))).toBeGreaterThan(23);
});

test('with no height given, a tall ending and large text make a game grow, and it shrinks again', async ({
  page,
  show,
}) => {
  await show(someStates(/ lost$/), inBox('width: 360px'));
  const faults = () =>
    game(page).evaluateAll((all) =>
      all.flatMap((one) => {
        const { cutOff, scrolled } = window.findFaults(one);
        return [...cutOff, ...scrolled];
      }),
    );
  const height = () => heightOf(page.locator('#boxes'));
  await settle(page);
  const natural = await height();
  await setStyle(page, '--games-font-size: 26px');
  await expect.poll(faults).toEqual([]);
  await setStyle(page, '--games-font-size: 16px');
  await page.locator('[data-box]').evaluateAll((boxes) => {
    const ending = window.React.createElement('p', { style: { paddingTop: 900 } }, 'Coupon');
    for (const box of boxes) box.set({ ending });
  });
  await expect(page.getByText('Coupon')).toHaveCount(4);
  await expect.poll(faults).toEqual([]);
  await setProps(page, { ending: null });
  await expect.poll(height).toBe(natural);
});

test('the offer of help covers nothing', async ({ page, show }) => {
  await show(someStates(/ new$/), { offerHelp: true });
  let seen = 0;
  for (const [width, height] of [
    [640, 420],
    [360, 560],
    [760, 600],
  ]) {
    await setStyle(page, `--width: ${width}px; --height: ${height}px`);
    await settle(page);
    const offers = page.locator('[data-action="offer-help"]:visible');
    seen += await offers.count();
    const covered = await offers.evaluateAll((all) =>
      all.flatMap((offer) => {
        const a = offer.getBoundingClientRect();
        return [
          ...offer
            .closest('[data-game]')
            .querySelectorAll('[data-part="board"], [data-part="treasure"], p'),
        ]
          .filter((part) => {
            const b = part.getBoundingClientRect();
            return (
              Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
              Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
            );
          })
          .map((part) => part.className);
      }),
    );
    expect(covered).toEqual([]);
    await photograph(page, `offer-${width}`);
  }
  expect(seen).toBeGreaterThan(3);
});

test('under forced colours the cells have lines, and the trail has the colour of text', async ({
  page,
  show,
}) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await show(someStates(/Safari hint/));
  for (const skin of ['wood', 'plain']) {
    await setProps(page, { skin });
    await expect(game(page).locator('[data-part="board"] .games-trail > svg')).toHaveCSS(
      'stroke',
      'rgb(255, 255, 255)',
    );
    await expect(page.locator('[data-x="1"][data-y="1"]')).toHaveCSS('border-style', 'solid');
  }
});

test('reloading a server-rendered page with a won game shifts little, and plays no ending', async ({
  page,
  show,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const props = { seed: 'b1', storageKey: 'won' };
  await show([{ name: 'first visit', game: 'Mastermind', props, steps: [] }], inBox(''));
  await enter(page, '93817');
  await page.waitForFunction(() =>
    Object.values(localStorage).some((text) => /9,?3,?8,?1,?7/.test(text)),
  );
  const html = renderToString(createElement(Mastermind, props));
  await show([], { body: `<div id="app">${html}</div><p>What follows the game` });
  await settle(page);
  await page.evaluate((all) => {
    const { hydrateRoot, library, React } = window;
    window.shift = 0;
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ value }) => (window.shift += value)),
    ).observe({ type: 'layout-shift' });
    hydrateRoot(document.querySelector('#app'), React.createElement(library.Mastermind, all));
  }, props);
  await expect(game(page)).toHaveAttribute('data-status', 'won');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await settle(page);
  expect(await page.evaluate(() => window.shift)).toBeLessThan(0.1);
});

test.describe('on a phone', () => {
  test.use(phone);
  test('a read-only element has no keys, and a swipe on it scrolls the page', async ({
    page,
    show,
  }) => {
    await show(someStates(/^Mastermind play/), {
      asElements: true,
      ...inBox('', (boxes) => boxes + SPACE),
    });
    await setProps(page, { readOnly: true });
    await expect(button(page, '1')).toHaveCount(0);
    const { x, y, width, height } = await game(page).boundingBox();
    const touch = await page.context().newCDPSession(page);
    const at = (rise) => [{ x: x + width / 3, y: Math.min(600, y + height - 40) - rise }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const rise of [40, 120, 200])
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(rise) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
});
