import { readFileSync } from 'node:fs';
import { button, cell, enter, expect, open, status, test } from './helpers';

const fixture = (name) => `${import.meta.dirname}/fixtures/${name}.json`;
const read = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

test.use({ timezoneId: 'UTC' });

async function store(page, entries) {
  await page.goto('/robots.txt');
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
}

// Quicker than `open`, which waits for the network to rest.
async function visit(page, path) {
  await page.goto(path);
  await expect(page.locator('html')).toHaveAttribute('data-ready');
}

const rowsOf = (root) =>
  root
    .locator('[data-state="played"]')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('[data-digit]')].map((peg) => peg.dataset.digit).join(' '),
      ),
    );

async function expectGame(page, shown) {
  const {
    game,
    rows,
    notes = {},
    placeNotes = [],
    held = {},
    draft,
    hint,
    bug,
    moves,
    score,
    odds,
  } = shown;
  const root = page.locator(`[data-game="${game}"]`);
  await expect(root).toHaveAttribute('data-status', shown.status);
  await expect.poll(() => rowsOf(root)).toEqual(rows);
  for (const [digit, note] of Object.entries(notes)) {
    const key = root.locator(`[data-part="keypad"] [data-digit="${digit}"]`);
    await expect(key).toHaveAttribute('data-note', note);
  }
  for (const [slot, digit] of Object.entries(held)) {
    const peg = root.locator(`[data-slot="${slot}"][data-held] [data-digit]`);
    await expect(peg).toHaveAttribute('data-digit', digit);
  }
  if (draft) await expect(root.getByRole('textbox')).toHaveValue(draft);
  if (placeNotes.length)
    for (const name of ['Notes', 'Grid of notes']) await button(root, name).click();
  for (const { digit, place, note } of placeNotes) {
    const square = root.locator(`[data-digit="${digit}"][data-place="${place}"]`);
    await expect(square).toHaveAttribute('data-note', note);
  }
  // A hint may be reworded.
  if (hint) await expect(root.locator('[data-part="hint"]')).toContainText(/\d/);
  if (bug) await expect(cell(root, bug)).toHaveAttribute('data-bug');
  if (moves) await expect(root.locator('[data-moves]')).toHaveAttribute('data-moves', moves);
  if (score) await expect(root.locator('[data-score]')).toHaveAttribute('data-score', score);
  if (odds) await expect(root.locator('[data-odds]').first()).toBeVisible();
}

async function expectFigures(page, figures) {
  await visit(page, '/stats/');
  for (const [name, shown] of Object.entries(figures)) {
    await button(page, name).click();
    await expect(page.getByRole('definition')).toHaveText(shown);
  }
}

async function expectDays(page, names) {
  await visit(page, '/daily/');
  for (const name of names)
    await expect(page.getByRole('link', { name, exact: true })).toBeVisible();
}

async function expectToWin(page, { game, answer }) {
  const root = page.locator(`[data-game="${game}"]`);
  await enter(root, answer);
  await expect(root).toHaveAttribute('data-status', 'won');
}

test.describe('release bf9c177', () => {
  // All that the first release's site stored after a game of every kind, and what its pages showed.
  const { time, storage, games, figures } = read('storage.v1');

  test.beforeEach(async ({ page }) => {
    await page.clock.setFixedTime(time);
    await store(page, storage);
  });

  for (const { path, game, status, rows, notes, moves, bug } of games) {
    test(`the released ${game} at ${path} opens whole`, async ({ page }) => {
      await open(page, path);
      if (path === '/daily/')
        await page.getByRole('button', { name: bug ? /^Bugs/ : /^Password/ }).click();
      const root = page.locator(`[data-game="${game}"]`);
      await expect(root).toHaveAttribute('data-status', status);
      await expect(root.locator('[data-state="played"]')).toHaveCount(rows.length);
      const shown = (await rowsOf(root)).map((row, at) => `Guess ${at + 1}: ${row}.`);
      expect(shown).toEqual(rows);
      for (const [digit, note] of Object.entries(notes)) {
        const key = root.locator(`[data-part="keypad"] [data-digit="${digit}"]`);
        await expect(key).toHaveAttribute('data-note', note);
      }
      if (bug) {
        await expect(root.locator('[data-moves]')).toHaveAttribute('data-moves', moves);
        await expect(cell(page, bug)).toHaveAttribute('data-bug');
      }
      const kept = await page.evaluate(() => ({ ...localStorage }));
      for (const [key, text] of Object.entries(storage).filter(([, text]) =>
        text.includes('"save"'),
      ))
        expect(JSON.parse(kept[key])).toMatchObject(JSON.parse(text));
    });
  }

  test('the released results, stars and settings open whole', async ({ page }) => {
    await open(page, '/stats/');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    for (const [name, shown] of Object.entries(figures)) {
      await button(page, name).click();
      await expect(page.getByRole('definition')).toHaveText(shown);
    }
    await open(page, '/garden/');
    await expect(button(page, '1. First hops 2 of 3 stars')).toBeEnabled();
  });
});

// These look only at what a player sees, so the site is free to move what it stores.
test.describe('release f112e6f', () => {
  // A record of every kind, and what the pages showed. The backup was exported from the same browser.
  const { time, storage, games, figures, calendar, levels, stages, carryOn } = read('storage.v2');

  const arrivals = {
    storage: (page) => store(page, storage),
    async backup(page) {
      await open(page, '/stats/');
      await page.locator('[type=file]').setInputFiles(fixture('backup.v2'));
      await expect(status(page)).toContainText('Games added: 15.');
    },
  };

  test.use({ reducedMotion: 'reduce' });
  test.describe.configure({ timeout: 240_000 });
  test.beforeEach(({ page }) => page.clock.setFixedTime(time));

  async function leaveSpanish(page) {
    await page.goto('/stats/', { waitUntil: 'commit' });
    await expect(page).toHaveURL('/es/stats/');
    await expect(page.locator('html')).toHaveAttribute('data-ready');
    await button(page, 'Menú').click();
    await page.getByRole('combobox', { name: 'Idioma' }).selectOption('en');
    await expect(page).toHaveURL('/stats/');
    await expect(page.locator('html')).toHaveAttribute('data-ready');
  }

  for (const [source, arrive] of Object.entries(arrivals)) {
    test(`every game in its ${source} opens whole, and none is counted again`, async ({ page }) => {
      await arrive(page);
      await leaveSpanish(page);
      for (const shown of games) {
        await test.step(shown.about, async () => {
          await visit(page, shown.path);
          await expectGame(page, shown);
        });
      }
      await expectFigures(page, figures);
    });

    test(`the settings and progress in its ${source} hold, and its games play on`, async ({
      page,
    }) => {
      await arrive(page);
      await leaveSpanish(page);
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      await button(page, 'Menu').click();
      await expect(page.getByRole('checkbox', { name: 'Warn me' })).toBeChecked();
      await expectFigures(page, figures);

      await visit(page, '/');
      await expect(page.getByRole('link', { name: /^Carry on/ })).toHaveAttribute('href', carryOn);
      await visit(page, '/garden/');
      for (const name of levels) await expect(button(page, name)).toBeEnabled();
      await visit(page, '/puzzles/');
      for (const name of stages) await expect(page.getByRole('group', { name })).toBeVisible();

      // The last moves were at 23:50, so their day is still open just after midnight.
      await page.clock.setFixedTime('2024-03-15T00:10:00Z');
      await expectDays(page, calendar);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily #73');

      // Only an ending shows that a secret was kept, and whether a day was begun on time.
      for (const { about, path, game, answer } of games.filter(({ answer }) => answer)) {
        await test.step(about, async () => {
          await open(page, path);
          await expectToWin(page, { game, answer });
        });
      }
      await expectDays(page, [
        'Mar 10, 2024, Password won (late)',
        'Mar 13, 2024, Password won, Lock won',
      ]);
    });
  }
});

test.describe('release 912cc3a', () => {
  // Keys by deal, locks as results and /embed/ saves. The backup was exported from the same browser.
  const { time, storage, games, embeds, figures, calendar, carryOn } = read('storage.v3');

  test.use({ reducedMotion: 'reduce' });
  test.describe.configure({ timeout: 240_000 });
  test.beforeEach(({ page }) => page.clock.setFixedTime(time));

  async function expectProgress(page, boards) {
    await visit(page, '/');
    await expect(page.getByRole('link', { name: /^Carry on/ })).toHaveAttribute('href', carryOn);
    await expectDays(page, calendar);
    for (const shown of boards) {
      await test.step(shown.about, async () => {
        await visit(page, shown.path);
        await expectGame(page, shown);
      });
    }
    await expectFigures(page, figures);
  }

  test('every game in its storage opens whole, and none is counted again', async ({ page }) => {
    await store(page, storage);
    await expectProgress(page, games);
    // Only an ending shows that the first player's password was kept.
    const duel = games.find(({ path }) => path.includes('opponent=friend'));
    await open(page, duel.path);
    await expectToWin(page, duel);
  });

  test('its backup brings every result and every unfinished game', async ({ page }) => {
    await open(page, '/stats/');
    await page.locator('[type=file]').setInputFiles(fixture('backup.v3'));
    await expect(page.getByRole('definition')).toHaveText(figures.Mastermind);
    await expectProgress(
      page,
      games.filter((shown) => shown.status === 'playing'),
    );
  });

  test("its playground's links open the games that /embed/ saved", async ({ page }) => {
    await store(page, storage);
    for (const shown of embeds) {
      await test.step(shown.about, async () => {
        await page.goto(shown.path);
        await expectGame(page, shown);
        if (shown.answer) await expectToWin(page, shown);
        const prize = new URL(page.url()).searchParams.get('prize');
        if (prize) await expect(page.getByText(prize)).toBeVisible();
      });
    }
  });
});
