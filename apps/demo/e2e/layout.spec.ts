import * as mastermind from '@games/core/mastermind';
import { createPuzzle } from '@games/core/puzzle';
import {
  enter,
  expect,
  expectNoSidewaysScroll,
  freshLock,
  guess,
  open,
  phone,
  test,
  vault,
} from './helpers';
import { expectSound } from './layout-audit';
import { checkOn, ODD_SCREENS, SCREENS, setFontSize } from './screens';
import { storeGame } from './stored-game';

// As a phone at every size, since a desktop's scroll bar would narrow the small screens.
test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

const LETTERS = { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 4 };
const THINKING = /Thinking|Pensando|^…$/;

const part = (game, name) => game.locator(`[data-part="${name}"]`);
const mainButton = (game) => game.locator('[data-primary]:visible').last();
const tool = (game, name) => part(game, 'tools').getByRole('button', { name });
const thought = (game) => expect(game.getByText(THINKING)).toHaveCount(0);

async function visitHelp(game, check) {
  await game.locator('[data-opens="help"]').click();
  await part(game, 'help').getByRole('button').waitFor();
  await check('help');
  await game.page().keyboard.press('Escape');
}

async function visitNotesAndHint(game, check) {
  await tool(game, /^(Notes|Notas)$/).click();
  await check('notes');
  await part(game, 'keypad').locator('[aria-expanded]').click();
  await game.getByRole('grid').waitFor();
  await check('grid');
  await mainButton(game).click();
  await tool(game, /^(Hint|Ayuda)$/).click();
  await game.locator('[data-part="hint"][aria-busy="false"]').waitFor();
  await check('hint');
  const next = part(game, 'hint').getByRole('button', { name: /^(Next|Siguiente)$/ });
  while (await next.isVisible()) {
    await next.click();
    await check('hint, a later move');
  }
  await game.page().keyboard.press('Escape');
}

async function visitEnding(game, check, ending) {
  await expect(game).toHaveAttribute('data-status', ending);
  await thought(game);
  await check(ending);
  const nextLock = game.getByRole('button', { name: /^(Next puzzle|Siguiente candado)$/ });
  await expect(mainButton(game).or(nextLock).first()).toBeVisible();
  await expect(game.getByRole('button', { name: /^(Share|Compartir)/ })).toBeVisible();
  await game.locator('[data-opens="review"]').click();
  await part(game, 'review').getByRole('button').nth(1).waitFor();
  await check(`${ending} review`);
}

/** Opens a page, and gives its game and a check that measures it on each screen. */
async function sitAt(page, path, name, screens) {
  await page.setViewportSize(phone.viewport);
  await open(page, path);
  const game = page.locator('[data-game]');
  await thought(game);
  return { game, check: checkOn(screens, game, name) };
}

const GAMES = [
  ['English', '/mastermind/?', 'password', { ...SCREENS, ...ODD_SCREENS }],
  ...Object.keys(mastermind.presets).map((name) => [
    `Spanish ${name}`,
    `/es/mastermind/?preset=${name}`,
    name,
  ]),
  ['Spanish letters', `/es/mastermind/?${new URLSearchParams(LETTERS)}`, LETTERS],
];

for (const [name, path, wanted, screens = SCREENS] of GAMES) {
  test(`Mastermind fits in every state: ${name}`, async ({ page }) => {
    test.slow();
    const rules = mastermind.parseRules(wanted).value;
    const code = (seed) => mastermind.formatCode(mastermind.generatePassword(rules, seed), rules);
    const others = new Set(Array.from({ length: 20 }, (_, index) => code(`miss ${index}`)));
    const misses = [...others].filter((miss) => ![code('lost'), code('won')].includes(miss));

    async function sitAfter(turns, seed) {
      const played = misses
        .slice(0, turns)
        .reduce(
          (game, miss) => mastermind.play(game, mastermind.parseGuess(miss, rules).value).value,
          mastermind.createGame({ rules, seed }),
        );
      await storeGame(page, 'mastermind', [rules, seed, null], mastermind.save(played));
      const seat = await sitAt(page, `${path}&seed=${seed}`, name, screens);
      await expect(seat.game.locator('[data-state="played"]')).toHaveCount(turns);
      return seat;
    }

    const { game, check } = await sitAt(page, `${path}&seed=new`, name, screens);
    await check('start');
    await visitHelp(game, check);

    await sitAfter(3, 'won');
    await check('mid-game');
    await visitNotesAndHint(game, check);
    await enter(game, code('won'));
    await visitEnding(game, check, 'won');

    await sitAfter(rules.maxTurns - 1, 'lost');
    await check('last turn');
    await enter(game, misses[rules.maxTurns - 1]);
    await visitEnding(game, check, 'lost');
  });
}

for (const [language, lock] of [
  ['', '1'],
  ['/es', '24'],
])
  test(`lock ${lock} fits in every state`, async ({ page }) => {
    test.slow();
    const path = `${language}/puzzles/?n=${lock}`;
    const { game, check } = await sitAt(page, path, `lock ${lock}`, SCREENS);
    const { secret, history } = createPuzzle(freshLock(lock)).value;
    await game.locator('[data-state="played"]').first().waitFor({ state: 'attached' });
    await check('start');
    await visitHelp(game, check);
    await visitNotesAndHint(game, check);
    await enter(game, history[0].guess);
    await check('wrong answer');
    await enter(game, secret);
    await visitEnding(game, check, 'won');
  });

test.describe('on a phone', () => {
  test('all ten rows, the rules, the status, the keys and four tools are in sight', async ({
    page,
  }) => {
    await open(page, '/mastermind/?seed=s43');
    await guess(page, '12345', '23456');
    const game = vault(page);
    for (let turn = 1; turn <= 10; turn++)
      await expect(game.locator(`[data-turn="${turn}"]`)).toBeInViewport({ ratio: 1 });
    for (const name of ['instructions', 'status', 'keypad', 'tools'])
      await expect(part(game, name)).toBeInViewport({ ratio: 1 });
    await expect(part(game, 'tools').getByRole('button')).toHaveText([
      'Notes',
      'Hold',
      'Hint',
      'More',
    ]);
    expect(
      (await game.locator('[data-turn="1"] [data-digit]').first().boundingBox()).width,
    ).toBeGreaterThanOrEqual(28);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('no page scrolls sideways at a font size of 200%', async ({ page }) => {
    await setFontSize(page, 32);
    for (const path of [
      '',
      'daily/',
      'bug-buster/',
      'safari/',
      'garden/',
      'puzzles/',
      'puzzles/?sheet&stage=8',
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
    await expectSound(vault(page), 'pictures');
    for (const picture of await vault(page).locator('img').all())
      expect((await picture.boundingBox()).width).toBeLessThanOrEqual(28);
    await page.addStyleTag({ content: 'body { --games-font-size: 24px }' });
    await expect(vault(page).getByRole('status')).toHaveCSS('font-size', '21px');
    await expectSound(vault(page), 'large', { mayScroll: true });
  });
});

test('in a right-to-left sentence, a code reads as its pegs do', async ({ page }) => {
  await open(page, '/mastermind/?seed=s43&maxTurns=1');
  await guess(page, '11111');
  const order = await vault(page).evaluate((game) => {
    game.dir = 'rtl';
    game.querySelector('[role=status] bdo').before('كانت كلمة السر ');
    const fromLeft = (selector) =>
      [...game.querySelectorAll(`${selector} [data-digit]`)]
        .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
        .map((peg) => peg.textContent)
        .join('');
    return ['[role=status]', '[data-part="board"] > [data-open]'].map(fromLeft);
  });
  expect(order).toEqual(['72583', '72583']);
});
