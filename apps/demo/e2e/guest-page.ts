// A host's page with many games on it, each in a box and in a state of its own.
import { build } from 'esbuild';
import { demo } from './copies';
import { expect } from './helpers';
import { SCRIPT, test as base } from './host-page';
import { findFaults } from './layout-audit';

const APP = `
import * as library from '@games/react';
import { mastermindEs, bugBusterEs } from '@games/react/locales/es';
import '@games/react/styles.css';
import * as React from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
Object.assign(window, { library, React, createPortal, flushSync, createRoot, hydrateRoot });
window.spanish = { mastermindEs, bugBusterEs };`;

let bundling;
/** The library's script and its stylesheet, bundled once for each worker. */
export async function bundle() {
  bundling ??= build({
    stdin: { contents: APP, resolveDir: demo },
    define: { 'process.env.NODE_ENV': '"production"' },
    tsconfigRaw: {},
    bundle: true,
    outdir: 'guest',
    write: false,
    logLevel: 'error',
  });
  const [script, sheet] = (await bundling).outputFiles;
  return { script: script.text, sheet: sheet.text };
}

/** Runs in the page. Each box gets `set(props)`, and `game()`, which finds its game's root. */
async function mountAll({ states, asElements, shared }) {
  const { library, React, createRoot, flushSync, spanish } = window;
  const TAGS = {
    Mastermind: 'games-mastermind',
    MastermindPuzzle: 'games-puzzle',
    BugBuster: 'games-bug-buster',
    BugBusterSafari: 'games-safari',
  };
  const pause = () => new Promise((resolve) => setTimeout(resolve, 30));

  async function mount({ name, game, props, steps }) {
    const box = document.createElement('section');
    box.dataset.box = name;
    document.querySelector('#boxes').append(box);
    const actions = { current: null };
    let scope = box;
    if (asElements) {
      await customElements.whenDefined(TAGS[game]);
      const element = box.appendChild(document.createElement(TAGS[game]));
      element.style.height = '100%';
      [actions.current, scope] = [element, element.shadowRoot];
      box.set = (more) => Object.assign(element, more);
    } else {
      const root = createRoot(box);
      const words = game.startsWith('Bug') ? spanish.bugBusterEs : spanish.mastermindEs;
      let all = { actionsRef: actions, style: { height: '100%' } };
      box.set = ({ lang, ...more }) => {
        all = { ...all, ...more, ...(lang && { messages: lang === 'es' ? words : undefined }) };
        flushSync(() => root.render(React.createElement(library[game], all)));
      };
    }
    box.set({ ...props, ...shared });
    box.game = () => scope.querySelector('[data-game]');
    const find = async (selector) => {
      for (const end = Date.now() + 20_000; Date.now() < end; await pause())
        if (scope.querySelector(selector)) return scope.querySelector(selector);
      throw new Error(`${name} never showed ${selector}`);
    };
    await find('[data-game]:not([data-waiting]) :is([data-state="current"], [role="grid"])');
    for (const [step, value] of steps) {
      if (step === 'see') await find(value);
      else if (step === 'press') (await find(value)).click();
      else if (step === 'next')
        [...scope.querySelectorAll('button')]
          .find((one) => one.textContent === 'Next bug')
          ?.click();
      else actions.current[step](value);
      await pause();
    }
  }
  await Promise.all(states.map(mount));
}

const BOXES = `<style>
  body { font-family: system-ui }
  #boxes { display: flex; flex-wrap: wrap; gap: 10px; padding: 6px }
  #boxes > * { width: var(--width, 340px); height: var(--height, 480px); margin: 0 }
</style><div id="boxes"></div>`;

export const test = base.extend({
  contextOptions: { reducedMotion: 'reduce' },
  viewport: { width: 1960, height: 1000 },
  /** `show(states)` opens the page, and waits until each game is in its state. */
  show: async ({ page, host }, use) => {
    await use(async (states, { asElements = false, body = BOXES, ...shared } = {}) => {
      await host(`${body}${asElements ? SCRIPT : ''}<script>findFaults = ${findFaults}</script>`);
      if (!asElements) {
        const { script, sheet } = await bundle();
        const ours = await page.addStyleTag({ content: sheet });
        await ours.evaluate((style) => (style.id = 'ours'));
        await page.addScriptTag({ content: script });
      }
      await page.evaluate(mountAll, { states, asElements, shared });
    });
  },
});

export const setProps = (page, props) =>
  page.evaluate(
    (all) => document.querySelectorAll('[data-box]').forEach((box) => box.set(all)),
    props,
  );

export const setStyle = (page, css) =>
  page.evaluate((text) => (document.body.style.cssText += `;${text}`), css);

/** A game hears of its new size in one frame, and answers in the next. */
export const settle = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });

export async function photograph(page, name) {
  if (process.env.SHOTS)
    await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
}

/** Each game is no taller than its box, and nothing in it is cut off, broken, covered or scrolled. */
export async function expectAllToFit(page, name) {
  await settle(page);
  const faults = await page.locator('[data-box]').evaluateAll((boxes) =>
    boxes.flatMap((box) => {
      const game = box.game();
      const content = game.querySelector('[data-part="layout"] > *');
      const over = content.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom;
      // The page is longer than the window.
      const found = Object.entries({ ...window.findFaults(game), outOfSight: [] })
        .filter(([, list]) => list.length > 0)
        .map(([kind, list]) => `${kind} ${list.slice(0, 3)}`);
      if (over > 1) found.unshift(`${Math.round(over)} px too tall`);
      return found.length > 0 ? [`${box.dataset.box}: ${found.join('; ')}`] : [];
    }),
  );
  expect.soft(faults, name).toEqual([]);
  await photograph(page, name);
}
