import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { photograph, settle, test } from './guest-page';
import { everyState, someStates } from './guest-states';
import { button, expect } from './helpers';

const read = (file) => readFileSync(createRequire(import.meta.url).resolve(file), 'utf8');
/** Tailwind's build puts a theme's values in. These are the fallbacks that it gives. */
const built = (css) =>
  css.replace(/(?:--)?theme\(\s*[^,()]+,\s*([^()]*)\)/g, (_, fallback) => fallback);

const FRAMEWORKS = {
  Pico: read('@picocss/pico/css/pico.css'),
  Bootstrap: read('bootstrap/dist/css/bootstrap.css'),
  'Tailwind 3': built(read('tailwindcss-3/src/css/preflight.css')),
  'Tailwind 4': `@layer base { ${built(read('tailwindcss/preflight.css'))} }`,
};

async function load(page, css, place) {
  await page.evaluate(
    ([text, side]) => {
      document.querySelector('#theirs')?.remove();
      const style = Object.assign(document.createElement('style'), { id: 'theirs' });
      style.textContent = text;
      document.querySelector('#ours')[side](style);
    },
    [css, place],
  );
  await settle(page);
}

/** The first call notes how each part looks. Later calls say what has changed. */
function changes() {
  const PROPERTIES = `width height color background-color background-image font-size font-weight
    font-family border-radius border-top-width box-shadow opacity margin padding text-align
    text-decoration-line`.split(/\s+/);
  window.bare ??= new Map();
  const changed = new Set();
  for (const part of document.querySelectorAll('[data-game], [data-game] :not(svg *)')) {
    if (!window.bare.has(part) && !part.checkVisibility()) continue;
    const style = getComputedStyle(part);
    const now = PROPERTIES.map((name) => style.getPropertyValue(name));
    if (!window.bare.has(part)) window.bare.set(part, now);
    window.bare.get(part).forEach((was, index) => {
      if (was !== now[index])
        changed.add(`${part.localName}.${part.classList} ${PROPERTIES[index]}`);
    });
  }
  return [...changed];
}

test('no framework changes a game, whether it is loaded before our sheet or after', async ({
  page,
  show,
}) => {
  await show(everyState());
  await settle(page);
  await page.evaluate(changes);
  const heading = () => page.locator('h1').evaluate((h1) => getComputedStyle(h1).margin);
  const bareHeading = await heading();
  for (const [name, css] of Object.entries(FRAMEWORKS))
    for (const place of ['before', 'after']) {
      await load(page, css, place);
      expect(await heading(), name).not.toBe(bareHeading);
      expect.soft(await page.evaluate(changes), `${name} ${place}`).toEqual([]);
      await photograph(page, `${name}-${place}`);
    }
});

test("a host's class beats ours, and a framework does not", async ({ page, show }) => {
  await show(someStates(/^Mastermind new/), { classNames: { button: 'mine' } });
  const guess = button(page, 'Guess');
  const fill = await guess.evaluate((part) => getComputedStyle(part).backgroundColor);
  await load(page, `${FRAMEWORKS['Tailwind 3']} .mine { border-radius: 3px }`, 'after');
  await expect(guess).toHaveCSS('border-radius', '3px');
  await expect(guess).toHaveCSS('background-color', fill);
  await load(page, '.mine { background-color: rgb(1, 2, 3); color: rgb(250, 251, 252) }', 'after');
  await expect(guess).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(guess).toHaveCSS('color', 'rgb(250, 251, 252)');
});
