import * as bugBuster from '@games/core/bug-buster';
import { generatePassword, presets } from '@games/core/mastermind';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { createPlayer, GARDEN, VAULT } from './player.ts';
import { startChromium, startFirefox } from './puppeteer.ts';
import { pageErrors, serveSite } from './site.ts';
import { startWebKit } from './webkit.ts';

const SEED = 'engines';

/** Five different codes, none of them the secret. */
const wrongGuesses = (secret) =>
  ['12345', '23456', '34567', '45678', '56789', '67891']
    .filter((code) => code !== secret)
    .slice(0, 5);

/** The game after a pick that leaves it with the given status. */
const pickForStatus = (status, game) =>
  bugBuster
    .toView(game)
    .reachable.map((pick) => bugBuster.play(game, pick).value)
    .find((next) => bugBuster.toView(next).status === status);

describe.each([
  ['Chromium', startChromium],
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s', (_, start) => {
  const sites = [];
  let driver;
  let player;

  beforeAll(async () => {
    driver = await start();
  });

  beforeEach(async () => {
    const site = await serveSite();
    sites.push(site);
    player = createPlayer(driver, site.origin);
  });

  afterEach(async () => expect(await pageErrors(driver), 'page errors').toBe(''));

  // Sites stay up to the end, so that no test gets an earlier one's port and its storage.
  afterAll(async () => {
    for (const site of sites) site.close();
    await driver?.close();
  });

  test('Mastermind is won by keys and keypad, and survives a reload', async () => {
    const secret = generatePassword(presets.password, SEED).join('');
    const [typed, clicked] = wrongGuesses(secret);
    await player.open(`/mastermind/?seed=${SEED}`);
    await player.typeGuesses(typed);
    await expect.poll(() => player.text(VAULT)).toMatch(/\d codes left/);
    await player.clickGuess(clicked);

    await player.reload();
    await expect.poll(player.guessesShown).toEqual([typed, clicked]);
    expect(await player.status(VAULT)).toBe('playing');

    await player.clickGuess(secret);
    await expect.poll(() => player.status(VAULT)).toBe('won');
    await expect.poll(() => player.text(`${VAULT} [role="status"]`)).toMatch(/treasure is yours/);
  });

  test('Bug Buster is missed once, then won', async () => {
    const missed = pickForStatus('playing', bugBuster.createGame({ seed: SEED }));
    const [miss, hit] = pickForStatus('won', missed).picks;
    await player.open(`/bug-buster/?seed=${SEED}`);
    await player.swat(miss);
    expect(await player.status(GARDEN)).toBe('playing');
    await player.swat(hit);
    await expect.poll(() => player.status(GARDEN)).toBe('won');
  });

  test('a custom element is styled, coached and won inside its shadow root', async () => {
    const inside = (selector, property) =>
      driver.evaluate(
        (selector, property) => {
          const found = document
            .querySelector('games-mastermind')
            ?.shadowRoot?.querySelector(selector);
          return found && (property ? getComputedStyle(found)[property] : found.textContent);
        },
        selector,
        property,
      );
    async function enter(code) {
      await driver.evaluate(() =>
        document.querySelector('games-mastermind').shadowRoot.querySelector('input').focus(),
      );
      await driver.type(code);
      await driver.pressEnter();
    }
    await driver.goto(`${sites.at(-1).origin}/embed/?secret=89734&coach&--games-accent=red`);
    await expect.poll(() => inside('[data-primary]', 'backgroundColor')).toBe('rgb(255, 0, 0)');
    await enter('12345');
    await expect.poll(() => inside('[data-part="coach"]', null)).toContain('3,120 codes left');
    await enter('89734');
    await expect.poll(() => player.status('games-mastermind')).toBe('won');
  });

  test.each(['/puzzles/?n=1', '/embed/?game=puzzle'])(
    'a solver that failed to load is named at %s, and Try again works or says to reload',
    async (path) => {
      const site = sites.at(-1);
      const look = (press) =>
        driver.evaluate((press) => {
          const root = document.querySelector('games-puzzle')?.shadowRoot ?? document;
          for (const button of root.querySelectorAll('button'))
            if (button.textContent === press) button.click();
          return root.querySelector('[data-game] [role="status"]')?.textContent;
        }, press);
      site.loseScripts(/new Worker\(/);
      await driver.goto(site.origin + path);
      await expect.poll(() => look(null)).toContain('did not download');
      site.loseScripts();
      await look('Try again');
      // Some browsers remember a failed import for as long as the page lives.
      await expect.poll(() => look(null)).toMatch(/Find the code|reload the page/);
      await driver.goto(site.origin + path);
      await expect.poll(() => look(null)).toContain('Find the code');
    },
  );

  describe('a page restored by Back', () => {
    /** Another address of the same game. */
    async function dealOnFirstPage() {
      await player.open('/mastermind/?from=elsewhere');
      await expect.poll(player.storedGame).toBeDefined();
      return (await player.storedGame()).secret;
    }

    test('keeps the guesses made on the other page', async () => {
      const guesses = wrongGuesses(await dealOnFirstPage());
      await player.typeGuesses(guesses[0]);
      await player.visitAndGoBack('/mastermind/', () => player.typeGuesses(...guesses.slice(1, 4)));
      await player.typeGuesses(guesses[4]);
      expect({
        shown: await player.guessesShown(),
        stored: (await player.storedGame()).guesses,
      }).toEqual({ shown: guesses, stored: guesses });
    });

    test('shows a game won on the other page as won, and records it once', async () => {
      const secret = await dealOnFirstPage();
      const [miss] = wrongGuesses(secret);
      await player.typeGuesses(miss);
      await player.visitAndGoBack('/mastermind/', async () => {
        await player.typeGuesses(secret);
        await expect.poll(player.results).toHaveLength(1);
      });
      await expect.poll(() => player.status(VAULT)).toBe('won');
      expect(await player.guessesShown()).toEqual([miss, secret]);
      // Counting after a reload gives a second record time to appear.
      await player.reload();
      await expect.poll(() => player.status(VAULT)).toBe('won');
      expect(await player.results()).toHaveLength(1);
    });
  });
});
