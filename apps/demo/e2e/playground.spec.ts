import {
  button,
  cell,
  enter,
  expect,
  expectAccessible,
  open,
  phone,
  status,
  vault,
} from './helpers';
import { pasteReact, test } from './host-page';
import { expectSound } from './layout-audit';

test.use({ hostName: 'localhost' });

const PRIZE = `Bravo ! <img src=x> & l'“or” "sous" le \\tapis {1}`;

const result = (page) => page.getByRole('code').innerText();
const root = (game) => game.locator('[data-game]').first();

const PASTE = {
  async Link(page, _, link) {
    // Going to the same address again would only follow its fragment.
    await page.goto('about:blank');
    await page.goto(`${link}).`);
    return page;
  },
  'Script tag': (page, host, code) => host(code).then(() => page),
  iframe: (page, host, code) => host(code).then(() => page.frameLocator('iframe')),
  React: pasteReact,
};

test('the choices change the game and its snippet together, and outlast a reload', async ({
  page,
}) => {
  await open(page, '/playground/');
  await button(page, 'Classic').click();
  await page.getByText('Custom rules').click();
  await page.getByLabel('Length').fill('3');
  await page.getByLabel('Game theme').selectOption('dark');
  await page.getByLabel('Accent').fill('#aa0000');
  await expect(page).toHaveURL(/accent/);
  await open(page, page.url());
  await button(page, 'React').click();
  await expect(vault(page)).toContainText('3 colours from 1 to 6');
  await expect(button(page, 'Guess')).toHaveCSS('background-color', 'rgb(170, 0, 0)');
  await expect(page.getByRole('code')).toContainText(
    /length: 3, max: 6, repeats: 'anywhere'.*data-theme="dark".*'--games-accent': '#aa0000'/s,
  );
});

test('a form with a problem names it, and has nothing to copy', async ({ page }) => {
  await open(page, '/playground/');
  await page.getByText('Custom rules').click();
  await page.getByLabel('Lowest digit').fill('8');
  await page.getByLabel('Highest digit').fill('8');
  await expect(page.getByText('Two digits are needed')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Copy/ })).toHaveCount(0);
  await page.getByLabel('Secret word').fill('strawberry');
  await expect(page.getByText('Use 2 to 8 letters or digits.')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Copy/ })).toHaveCount(0);
  await page.getByLabel('Secret word').fill('straw');
  await page.getByRole('spinbutton', { name: 'Guesses' }).fill('4');
  await expect(page.getByText('That is too hard for 4 guesses.')).toBeVisible();
  await expect(button(page, 'Copy link')).toBeVisible();
  await expect(page.getByText('scrambled, not secret')).toBeVisible();
  await expectAccessible(page);
});

test('a puzzle prints on one page, with the clues of its link and no answer', async ({ page }) => {
  await open(page, '/playground/?game=puzzle&word=0427');
  await expect(status(root(page))).toContainText('Find the code');
  await enter(root(page), '0427');
  const link = await result(page);
  await page.emulateMedia({ media: 'print' });
  const rows = () => page.locator('[data-state="played"]:visible');
  await expect(page.locator('[data-game]:visible')).toHaveAttribute('data-status', 'playing');
  await rows().first().waitFor();
  // A count that had yet to land would be blank on paper, and the footer has the address.
  await expect(rows().last().locator('.games-count').first()).toHaveCSS('animation-name', 'none');
  await expect(page).toHaveURL(/\?game=puzzle&scrambled=[\w-]+$/);
  const printed = await rows().allTextContents();
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: 'screen' });
  await page.goto(link);
  await expect(rows()).toHaveText(printed);
});

for (const [kind, paste] of Object.entries(PASTE)) {
  test.describe(`as ${kind}, on a phone`, () => {
    test.use(phone);

    test('a French word lock keeps its progress, and gives its prize as text', async ({
      page,
      host,
    }) => {
      await open(page, '/playground/');
      await page.getByLabel('Secret word').fill('école');
      await page.getByLabel('Message for whoever').fill(PRIZE);
      await page.getByLabel('Game language').selectOption('fr');
      await expect(root(page)).toHaveAttribute('lang', 'fr');
      await button(page, kind).click();
      const code = await result(page);
      await expect(page).toHaveURL(/scrambled=.*lang=fr/);
      expect(code + page.url()).not.toMatch(/cole|Bravo/i);

      let game = await paste(page, host, code);
      await enter(game, 'salut');
      await expect(game.locator('[data-state="played"]')).toHaveCount(1);
      await expect(game.getByText(PRIZE)).toHaveCount(0);
      game = await paste(page, host, code);
      await expect(game.locator('[data-state="played"]')).toHaveCount(1);
      await expect(root(game)).toHaveAttribute('lang', 'fr');
      await enter(game, 'école');
      await expect(game.getByText(PRIZE)).toBeVisible();
      await expect(game.locator('img')).toHaveCount(0);
      await button(game, 'Oui').click();
      await expect(root(game)).toHaveAttribute('data-status', 'playing');
      await expect(game.getByText(PRIZE)).toHaveCount(0);
    });

    test('Bug Buster and the safari play, with their look', async ({ page, host }) => {
      await open(page, '/es/playground/?game=bug-buster&theme=dark');
      await page
        .getByRole('group', { name: 'Tipo de resultado' })
        .getByRole('button')
        .nth(Object.keys(PASTE).indexOf(kind))
        .click();
      const bugs = await result(page);
      await button(page, 'Safari').click();
      const safari = await result(page);

      const garden = await paste(page, host, bugs);
      await cell(garden, { x: 2, y: 2 }).click();
      await expect(garden.locator('[data-moves]')).toHaveAttribute('data-moves', '4');
      await expect(root(garden)).toHaveAttribute('data-theme', 'dark');
      await expect(root(await paste(page, host, safari))).toHaveAttribute('lang', 'es');
    });
  });
}

test.describe('on a phone', () => {
  test.use(phone);
  test('a lost lock keeps its prize, and French fits', async ({ page }) => {
    await page.goto('/embed/?secret=89734&rules={"maxTurns":2}&lang=fr&coach&prize=Gold');
    await enter(page, '12345');
    await expectSound(root(page), 'French', { mayScroll: true });
    await enter(page, '23456');
    await expect(root(page)).toHaveAttribute('data-status', 'lost');
    await expect(page.getByText('Gold')).toHaveCount(0);
    await expectSound(root(page), 'French ending', { mayScroll: true });
  });
});

test('the skin is chosen, and kept in the address', async ({ page }) => {
  await page.goto('/playground/?skin=plain');
  const game = page.locator('[data-game]');
  await expect(game).toHaveAttribute('data-skin', 'plain');
  await page.getByLabel('Skin').selectOption('Board game');
  await expect(game).toHaveAttribute('data-skin', 'wood');
  await expect(page).not.toHaveURL(/skin/);
});

test('under forced colours, the chosen game differs from the others', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('/playground/');
  const fillOf = (pressed) =>
    page
      .locator(`.panel [aria-pressed="${pressed}"]`)
      .first()
      .evaluate((choice) => getComputedStyle(choice).backgroundColor);
  expect(await fillOf(true)).not.toBe(await fillOf(false));
});
