import * as bugBuster from '@games/core/bug-buster';
import * as safari from '@games/core/safari';
import { cell, expect, open, phone, planPicks, status, swat, test, waitForHops } from './helpers';
import { checkOn, SCREENS } from './screens';
import { storeGame } from './stored-game';

test.slow();
// As a phone at every size, since a desktop's scroll bar would narrow the small screens.
test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

const part = (game, name) => game.locator(`[data-part="${name}"]`);
const opener = (game, panel) => game.locator(`[data-opens="${panel}"]`);
const named = (scope, name) => scope.getByRole('button', { name });
const escape = (game) => game.page().keyboard.press('Escape');

/** Opens a page, and gives its game and a check that measures it on each screen, or on some. */
async function sitAt(page, path, name) {
  await page.setViewportSize(phone.viewport);
  await open(page, path);
  const game = page.locator('[data-game]');
  await waitForHops(page);
  async function check(state, screens = SCREENS) {
    await checkOn(screens, game, name, async (label) =>
      expect(await game.locator('[data-primary]:visible').count(), label).toBeLessThanOrEqual(1),
    )(state);
  }
  return { game, check };
}

async function visitHelp(game, check) {
  await opener(game, 'help').click();
  await part(game, 'help').waitFor();
  await check('help');
  for (const details of await named(game, /^(Details|Detalles)$/).all()) {
    await details.click();
    await check('details');
  }
  await escape(game);
}

/** The zigzagger has the longest name and the longest habit. */
async function visitGuide(game, check) {
  const { desktop, ...narrow } = SCREENS;
  const zigzagger = named(part(game, 'guide'), /^Zigzag/);
  for (const [viewport, screens] of [
    [desktop.viewport, { desktop }],
    [phone.viewport, narrow],
  ]) {
    await game.page().setViewportSize(viewport);
    // With room to spare, the guide is open already.
    if (await opener(game, 'guide').isVisible()) await opener(game, 'guide').click();
    await zigzagger.waitFor();
    await check('guide', screens);
    await zigzagger.click();
    await check('guide to the zigzagger', screens);
    await escape(game);
  }
}

async function showOdds(game, check) {
  await named(part(game, 'tools'), /^(Odds|Pronóstico)$/).click();
  await game.locator('[data-odds]').first().waitFor();
  await check('odds');
}

async function visitEnding(game, check, ending) {
  await expect(game).toHaveAttribute('data-status', ending);
  await expect(part(game, 'ending').locator('[data-primary]')).toBeVisible();
  await expect(named(game, /^(Share|Compartir)/)).toBeVisible();
  await check(ending);
  await opener(game, 'review').click();
  await part(game, 'review').waitFor();
  await check(`${ending} review`);
}

async function visitBugBuster(page, language, preset, name) {
  const rules = bugBuster.presets[preset];
  const path = `${language}/bug-buster/?preset=${preset}`;

  /** Opens a stored game that is one pick from its end, and gives that pick. */
  async function sitBeforeEnd(seed, misses) {
    const picks = planPicks({ rules, seed }, misses);
    const played = picks
      .slice(0, -1)
      .reduce(
        (game, pick) => bugBuster.play(game, pick).value,
        bugBuster.createGame({ rules, seed }),
      );
    await storeGame(page, 'bug-buster', [rules, seed], bugBuster.save(played));
    await sitAt(page, `${path}&seed=${seed}`, name);
    return picks.at(-1);
  }

  const { game, check } = await sitAt(page, `${path}&seed=151`, name);
  const [miss, hit] = planPicks({ rules, seed: '151' }, 1);
  await check('start');
  await visitHelp(game, check);
  await swat(page, [miss]);
  await check('mid-game');
  if (rules.species.length) await visitGuide(game, check);
  await showOdds(game, check);
  await swat(page, [hit]);
  await visitEnding(game, check, 'won');

  await swat(page, [await sitBeforeEnd('lost', rules.maxTurns)]);
  await check('happy bug');
  await game.locator('[data-bug]').click();
  await visitEnding(game, check, 'lost');
}

async function move(game, choice) {
  const said = await status(game).textContent();
  await (choice === 'watch' ? game.locator('[data-primary]') : cell(game, choice)).press('Enter');
  await expect(status(game)).not.toHaveText(said);
}

const after = (played, choice) => safari.play(played, choice).value;
const landing = (played) => safari.toView(after(played, 'watch')).history.at(-1).to;

async function visitSafari(page, language, name) {
  const path = `${language}/safari/?coach=on`;

  async function sitAtStored(played) {
    await storeGame(page, 'safari', [played.rules, played.seed], safari.save(played));
    await sitAt(page, `${path}&seed=${played.seed}`, name);
  }

  const { game, check } = await sitAt(page, `${path}&seed=b`, name);
  await check('start');
  await visitHelp(game, check);
  await move(game, 'watch');
  await opener(game, 'more').click();
  await named(game, /^(Give up|Rendirse)$/).click();
  await named(game, /^(Yes|Sí)/).click();
  await visitEnding(game, check, 'lost');

  let played = ['watch', 'watch', 'watch'].reduce(after, safari.createGame({ seed: 'a' }));
  await sitAtStored(played);
  await game.locator('[data-fits]').first().waitFor();
  await check('coach');
  await visitGuide(game, check);
  await showOdds(game, check);
  await named(part(game, 'tools'), /^(Coach|Tutor)$/).click();
  await check('mid-game');
  await move(game, landing(played));
  await check('caught');

  while (safari.toView(played).status === 'playing') played = after(played, landing(played));
  await sitAtStored(played);
  await visitEnding(game, check, 'won');
  await part(game, 'review').locator('[data-species]').first().click();
  await check('first bug');
}

for (const [name, language] of Object.entries({ English: '', Spanish: '/es' })) {
  for (const preset of ['classic', 'habits'])
    test(`Bug Buster fits in every state: ${name} ${preset}`, ({ page }) =>
      visitBugBuster(page, language, preset, `${name} ${preset}`));
  test(`the safari fits in every state: ${name}`, ({ page }) =>
    visitSafari(page, language, `${name} safari`));
}
