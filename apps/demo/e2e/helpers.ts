import AxeBuilder from '@axe-core/playwright';
import * as bugBuster from '@games/core/bug-buster';
import { test as base, expect } from '@playwright/test';
import { ladderLock, teachingSeed } from '../src/puzzles/stages';

export { expect };

/** Every test also fails on an uncaught error, such as a hydration mismatch, in any page that it opens. */
export const test = base.extend({
  context: async ({ browser, context }, use) => {
    const errors = [];
    const watch = (one) => one.on('weberror', (thrown) => errors.push(thrown.error().message));
    watch(context);
    browser.on('context', watch);
    await use(context);
    browser.off('context', watch);
    expect(errors, 'page errors').toEqual([]);
  },
});

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const PAGES = [
  '',
  'mastermind/',
  'bug-buster/',
  'daily/',
  'garden/',
  'safari/',
  'puzzles/',
  'puzzles/?sheet',
  'puzzles/?riddle',
  'solver/',
  'stats/',
  'challenge/',
  'playground/',
  'nowhere/',
];

export const vault = (page) => page.locator('[data-game="mastermind"]');
export const garden = (page) => page.locator('[data-game="bug-buster"]');
export const status = (game) => game.getByRole('status');
export const cell = (page, { x, y }) => page.locator(`[data-x="${x}"][data-y="${y}"]`);
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export async function open(page, path) {
  await page.goto(path);
  await page.waitForLoadState('networkidle');
  // The site hydrates in slices, which can outlast the network.
  await page.waitForFunction(
    () => !document.querySelector('#__next') || 'ready' in document.documentElement.dataset,
  );
  await page.evaluate(
    () => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 5000 })),
  );
}

/** Plays codes in the one game inside `scope`: a page, a frame or a locator. */
export async function enter(scope, ...codes) {
  const field = scope.getByRole('textbox');
  for (const code of codes) {
    await field.fill(String(code).replaceAll(',', ''));
    await field.page().keyboard.press('Enter');
  }
}

export const guess = (page, ...codes) => enter(vault(page), ...codes);

export async function giveUp(scope) {
  for (const name of ['More', 'Give up', 'Yes, give up']) await button(scope, name).press('Enter');
}

/** Picks that miss `misses` times and then, if the game goes on, catch the bug. */
export function planPicks(options, misses) {
  let game = bugBuster.createGame(options);
  while (bugBuster.toView(game).status === 'playing') {
    const shouldCatch = game.picks.length === misses;
    game = bugBuster
      .toView(game)
      .reachable.map((pick) => bugBuster.play(game, pick).value)
      .find((next) => (bugBuster.toView(next).status === 'won') === shouldCatch);
  }
  return game.picks;
}

/** Waits until the bug has made the hops that the player only watches. */
export const waitForHops = (page) => expect(page.locator('[data-watching]')).toHaveCount(0);

export async function swat(page, picks, action = 'click') {
  await waitForHops(page);
  for (const [turn, pick] of picks.entries()) {
    // A second tap so soon would be half of a double tap.
    if (action === 'tap' && turn > 0) await page.waitForTimeout(200);
    const moves = page.locator('[data-moves]');
    const before = Number(await moves.getAttribute('data-moves'));
    await cell(page, pick)[action]();
    await expect(moves).toHaveAttribute('data-moves', String(before - 1));
  }
}

export async function expectAccessible(page) {
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  const { violations } = await new AxeBuilder({ page })
    // Otherwise axe opens a second page each time, which only a frame of another origin needs.
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** The least width or height among the elements. It is 0 if there are none. */
export const shortestSide = (elements) =>
  elements.evaluateAll((all) => {
    const boxes = all.map((one) => one.getBoundingClientRect());
    return all.length && Math.min(...boxes.flatMap(({ width, height }) => [width, height]));
  });

/** A numbered lock, as it is dealt to a player who has not begun it. */
export const freshLock = (name) => ({ ...ladderLock(`${name}`), seed: teachingSeed(`${name}`) });
