import AxeBuilder from '@axe-core/playwright';
import { photograph, setProps, setStyle, test } from './guest-page';
import { everyState, someStates } from './guest-states';
import { expect } from './helpers';

/** The last two are shadcn/ui's neutral cards. The system stays light throughout. */
const PALETTES = `
  body { color: #000; background: #fff }
  .near-black body { color: #f4f4f5; background: #111 }
  .shadcn body { color: oklch(0.145 0 0); background: oklch(1 0 0) }
  .shadcn.dark body { color: oklch(0.985 0 0); background: oklch(0.205 0 0) }`;
const ACCENTS = { pale: '#fde68a', middling: '#e5484d', dark: '#1e1b4b' };

test('the plain skin has no contrast fault, whatever the palette and the accent', async ({
  page,
  show,
}) => {
  const screens = someStates(
    /Mastermind (hint|notes|review)|Puzzle won|Buster (odds|review)|Safari hint/,
  );
  const states = Object.entries(ACCENTS).flatMap(([tone, accent]) =>
    screens.map((state) => ({
      ...state,
      name: `${state.name} ${tone}`,
      props: { ...state.props, style: { height: '100%', '--games-accent': accent } },
    })),
  );
  await page.setViewportSize({ width: 2500, height: 1600 });
  await show(states, { skin: 'plain' });
  await page.addStyleTag({ content: PALETTES });
  for (const palette of ['white', 'near-black', 'shadcn', 'shadcn dark']) {
    await page.evaluate((name) => (document.documentElement.className = name), palette);
    const { violations, passes } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ runOnly: ['color-contrast'], selectors: false })
      .analyze();
    await photograph(page, palette);
    const faults = violations.flatMap(({ nodes }) => nodes);
    expect
      .soft(
        faults.map(({ html, any }) => `${html.slice(0, 90)} ${any[0].message}`),
        palette,
      )
      .toEqual([]);
    expect(passes[0].nodes.length).toBeGreaterThan(states.length * 5);
  }
});

function roundedParts() {
  const rounded = new Set();
  for (const part of document.querySelectorAll('[data-game], [data-game] *'))
    for (const pseudo of ['', '::before', '::after']) {
      const { borderRadius, content, width, height } = getComputedStyle(part, pseudo);
      if (!part.checkVisibility() || (pseudo && content === 'none')) continue;
      const isCircle =
        Math.abs(parseFloat(width) - parseFloat(height)) < 1.5 &&
        (borderRadius === '50%' || parseFloat(borderRadius) >= parseFloat(width) / 2);
      // Chromium leaves `min(22%, 0px)` as it was written.
      const isSquare = /^(0px|min\(\d+%, 0px\))$/.test(borderRadius);
      // The keyhole is a picture, not a box.
      const isKeyhole = pseudo && part.matches('.games-lid');
      if (!isCircle && !isSquare && !isKeyhole)
        rounded.add(`${part.localName}.${part.classList}${pseudo} ${borderRadius}`);
    }
  return [...rounded];
}

test('--games-radius: 0 leaves only true circles round', async ({ page, show }) => {
  await show(everyState());
  expect(await page.evaluate(roundedParts)).not.toEqual([]);
  await setStyle(page, '--games-radius: 0');
  for (const skin of ['wood', 'plain']) {
    await setProps(page, { skin });
    expect.soft(await page.evaluate(roundedParts), skin).toEqual([]);
    await photograph(page, `square-${skin}`);
  }
});
