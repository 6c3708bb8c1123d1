import { button, expect, expectNoSidewaysScroll, guess, open, phone, test, vault } from './helpers';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const GUESSES = ['31421', '27584', '25187', '27853', '11111', '22222', '33333', '44444'];

/** Puts the game in a host's container. React's events still reach it inside the app's root. */
const moveInto = (page, tag, style) =>
  vault(page).evaluate(
    (game, [tag, style]) => {
      const container = Object.assign(document.createElement(tag), { style });
      game.before(container);
      container.append(game);
      container.showModal?.();
    },
    [tag, style],
  );

/** Measures what shows of each part, after any scroller in the game has clipped it. */
const measure = (page) =>
  vault(page).evaluate((game) => {
    const boxOf = (part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const clip = part.closest('.games-rows, [role=grid]')?.getBoundingClientRect() ?? {
        top,
        bottom,
      };
      return {
        name: part.ariaLabel ?? part.textContent,
        left,
        right,
        top: Math.max(top, clip.top),
        bottom: Math.min(bottom, clip.bottom),
      };
    };
    const parts = game.querySelectorAll(
      '.games-hole, .games-clue, input, button:not(.games-row *), p:not(:empty, .games-review *), .games-review',
    );
    const boxes = [...parts]
      .map(boxOf)
      .filter(({ left, right, top, bottom }) => right - left > 1 && bottom - top > 1);
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const frame = game.getBoundingClientRect();
    const texts = [...game.querySelectorAll('*')].filter(
      (part) =>
        part.checkVisibility() && [...part.childNodes].some((node) => node.nodeValue?.trim()),
    );
    return {
      overlaps: boxes.flatMap((a, index) =>
        boxes
          .slice(index + 1)
          .filter((b) => overlap(a, b))
          .map((b) => `${a.name} / ${b.name}`),
      ),
      outside: boxes
        .filter(
          ({ left, right, bottom }) =>
            left < frame.left || right > frame.right || bottom > frame.bottom,
        )
        .map(({ name }) => name),
      spilling: [...game.querySelectorAll('.games-button')]
        .filter((key) => key.scrollWidth > key.clientWidth + 1)
        .map((key) => key.textContent),
      peg: Math.min(
        ...[...game.querySelectorAll('.games-row .games-peg')].map((peg) => peg.offsetWidth),
      ),
      text: Math.min(...texts.map((part) => parseFloat(getComputedStyle(part).fontSize))),
    };
  });

async function expectSound(page, leastPeg) {
  const { peg, text, ...faults } = await measure(page);
  expect(faults).toEqual({ overlaps: [], outside: [], spilling: [] });
  expect(peg).toBeGreaterThanOrEqual(leastPeg);
  expect(text).toBeGreaterThanOrEqual(11);
  await expectNoSidewaysScroll(page);
}

async function expectInSight(page, ...selectors) {
  for (const selector of selectors)
    await expect(vault(page).locator(selector).last()).toBeInViewport({ ratio: 0.95 });
}

const sized = (width, height) => ({ ...phone, viewport: { width, height } });
const fontSize = (standard) => async (page) =>
  (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard } });

for (const [name, options, arrange, { fits = true, leastPeg = 28 } = {}] of [
  ['on a phone', sized(360, 640)],
  ['on a small phone', sized(320, 568)],
  ['on a tall phone', sized(390, 844)],
  ['on a phone on its side', sized(844, 390)],
  ['on a short phone on its side', sized(844, 340)],
  ['on a small phone on its side', sized(640, 360)],
  ['on a desktop', {}],
  ['in a sidebar', {}, (page) => moveInto(page, 'aside', 'width: 280px'), { leastPeg: 24 }],
  [
    'in a centred dialog',
    {},
    (page) =>
      moveInto(
        page,
        'div',
        'position: fixed; top: 50%; left: 50%; transform: translate(-50%, -50%); width: 460px; z-index: 1; --games-reserved-height: initial',
      ),
  ],
  [
    'in a native dialog',
    {},
    (page) => moveInto(page, 'dialog', '--games-reserved-height: initial'),
    { leastPeg: 24 },
  ],
  ['at a font size of 200%', sized(360, 640), fontSize(32), { fits: false }],
  [
    'under a root font size of 62.5%',
    sized(360, 640),
    (page) =>
      page.addStyleTag({
        content: 'html { font-size: 62.5% } main { --games-reserved-height: 76px }',
      }),
  ],
]) {
  test.describe(name, () => {
    test.use(options);
    test('nothing covers anything, and the latest clue and the controls are in sight', async ({
      page,
    }) => {
      await open(page, '/mastermind/?seed=s43');
      await arrange?.(page);
      const inSight = (...selectors) => fits && expectInSight(page, ...selectors);
      for (const guesses of [GUESSES.slice(0, 2), GUESSES.slice(2)]) {
        await guess(page, ...guesses);
        await page.getByText(/\d codes left/).waitFor();
        await expectSound(page, leastPeg);
        await inSight(
          '[data-state="played"]',
          '[data-state="current"]',
          '[data-part="keypad"]',
          '[data-part="entry"]',
        );
      }
      await button(page, 'Hint').click();
      await button(page, 'Next hint').click();
      await button(page, 'Note it').waitFor();
      await expectSound(page, leastPeg);
      await inSight('[data-part="hint"]', '[data-lit]:not([data-lit] ~ *)');
      await button(page, 'Notes').click();
      await page.getByRole('grid').waitFor();
      await expectSound(page, leastPeg);
      await guess(page, '72583');
      await page.getByText('Review your game').waitFor();
      // The grades take a column.
      await expectSound(page, leastPeg - 6);
      await inSight(
        '[data-state="played"]',
        '.games-review',
        '[data-part="status"]',
        '[data-part="ending"]',
      );
    });
  });
}

test.describe('on a phone', () => {
  test.use(phone);

  test('no page scrolls sideways at a font size of 200%', async ({ page }) => {
    await fontSize(32)(page);
    for (const path of [
      '',
      'daily/',
      'bug-buster/',
      'safari/',
      'garden/',
      'solver/',
      'stats/',
      'challenge/',
      'playground/',
    ]) {
      await open(page, `/${path}`);
      await expectNoSidewaysScroll(page);
    }
  });

  test('one token scales the game, and long words and large pictures fit', async ({ page }) => {
    await page.setViewportSize({ width: 340, height: 640 });
    await open(page, '/mastermind/?seed=s43');
    await guess(page, '12345');
    await vault(page).evaluate((game) => {
      game.querySelector('[data-part="keypad"] > :last-child').textContent = 'Markieren';
      for (const holder of game.querySelectorAll('[data-digit="1"]'))
        holder.innerHTML = '<img src="/icon-192.png" alt="" width="192" height="192">';
    });
    await expectSound(page, 28);
    for (const picture of await vault(page).locator('img').all())
      expect((await picture.boundingBox()).width).toBeLessThanOrEqual(28);
    await page.addStyleTag({ content: 'body { --games-font-size: 24px }' });
    await expect(vault(page).getByRole('status')).toHaveCSS('font-size', '21px');
    await expectSound(page, 28);
  });
});

test('in a right-to-left sentence, a code reads as its pegs do', async ({ page }) => {
  await open(page, '/mastermind/?seed=s43&maxTurns=1');
  await guess(page, '11111');
  const order = await vault(page).evaluate((game) => {
    game.dir = 'rtl';
    game.querySelector('.games-code').before('كانت كلمة السر ');
    const fromLeft = (selector) =>
      [...game.querySelectorAll(`${selector} [data-digit]`)]
        .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
        .map((peg) => peg.textContent)
        .join('');
    return ['[role=status]', '.games-vault'].map(fromLeft);
  });
  expect(order).toEqual(['72583', '72583']);
});
