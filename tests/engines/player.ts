import { restore } from '@games/core/mastermind';
import { expect } from 'vitest';

export const VAULT = '[data-game="mastermind"]';
export const GARDEN = '[data-game="bug-buster"]';

/** What a player does on the site and sees there, in any engine. Codes are strings of digits. */
export function createPlayer(driver, origin) {
  const text = (selector) =>
    driver.evaluate((selector) => document.querySelector(selector)?.textContent, selector);

  const attribute = (selector, name) =>
    driver.evaluate(
      (selector, name) => document.querySelector(selector)?.getAttribute(name),
      selector,
      name,
    );

  const guessesShown = () =>
    driver.evaluate(
      (rows) =>
        [...document.querySelectorAll(rows)].map((row) =>
          [...row.querySelectorAll('[data-digit]')].map((peg) => peg.dataset.digit).join(''),
        ),
      `${VAULT} [data-state="played"]`,
    );

  const stored = (prefix) =>
    driver.evaluate(
      (prefix) =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith(prefix))
          .map((key) => localStorage.getItem(key)),
      prefix,
    );

  /** Polling also rides out the errors of a script that meets a page as it unloads. */
  const arriveAt = (path) =>
    expect
      .poll(() =>
        driver.evaluate(
          () =>
            document.readyState === 'complete' &&
            document.querySelector('html[data-ready]:not([data-reloading])') &&
            location.href,
        ),
      )
      .toBe(origin + path);

  async function click(selector) {
    // Left to themselves, the drivers scroll differently, and may stop under something sticky.
    await driver.evaluate(
      (selector) =>
        document.querySelector(selector).scrollIntoView({ block: 'center', behavior: 'instant' }),
      selector,
    );
    await driver.click(selector);
  }

  const focusEntry = () =>
    driver.evaluate((input) => document.querySelector(input).focus(), `${VAULT} input`);

  async function submit(code) {
    await driver.pressEnter();
    await expect.poll(async () => (await guessesShown()).at(-1)).toBe(code);
  }

  return {
    text,
    guessesShown,
    status: (game) => attribute(game, 'data-status'),
    results: () => stored('games:result:'),

    /** The one Mastermind game in storage. */
    async storedGame() {
      const games = (await stored('games:play:mastermind:')).map(
        (envelope) => restore(JSON.parse(envelope).save).value,
      );
      expect(games).toEqual([expect.anything()]);
      const [{ secret, guesses }] = games;
      return { secret: secret.join(''), guesses: guesses.map((guess) => guess.join('')) };
    },

    async open(path) {
      await driver.goto(origin + path);
      await arriveAt(path);
    },

    async reload() {
      const path = await driver.evaluate(() => {
        // The mark tells the old page from the new one, which has the same address.
        document.documentElement.dataset.reloading = '';
        setTimeout(() => location.reload());
        return location.pathname + location.search;
      });
      await arriveAt(path);
    },

    /** Goes to `path`, runs `play` there, and comes back through the back/forward cache. */
    async visitAndGoBack(path, play) {
      const home = await driver.evaluate(() => {
        addEventListener('pageshow', ({ persisted }) => (window.persisted = persisted));
        return location.pathname + location.search;
      });
      await driver.evaluate((path) => void setTimeout(() => location.assign(path)), path);
      await arriveAt(path);
      await play();
      // The drivers' own Back waits for a load, which a cached page never fires.
      await driver.evaluate(() => void setTimeout(() => history.back()));
      await arriveAt(home);
      await expect
        .poll(() => driver.evaluate(() => window.persisted), { message: 'pageshow.persisted' })
        .toBe(true);
    },

    async typeGuesses(...codes) {
      for (const code of codes) {
        await focusEntry();
        await driver.type(code);
        await submit(code);
      }
    },

    async clickGuess(code) {
      for (const digit of code)
        await click(`${VAULT} [data-part="keypad"] [data-digit="${digit}"]`);
      await focusEntry();
      await submit(code);
    },

    async swat({ x, y }) {
      const movesLeft = async () => Number(await attribute(`${GARDEN} [data-moves]`, 'data-moves'));
      const before = await movesLeft();
      await click(`${GARDEN} [data-x="${x}"][data-y="${y}"]`);
      await expect.poll(movesLeft).toBe(before - 1);
    },
  };
}
