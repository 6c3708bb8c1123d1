import { presets } from '@games/core/bug-buster';
import * as safari from '@games/core/safari';
import { cell, expect, open, planPicks, status, swat, test, waitForHops } from './helpers';
import { expectSound, SCREENS } from './layout-audit';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const part = (game, name) => game.locator(`[data-part="${name}"]`);
const opener = (game, panel) => game.locator(`[data-opens="${panel}"]`);
const named = (scope, name) => scope.getByRole('button', { name });
const escape = (game) => game.page().keyboard.press('Escape');

async function sitAt(page, path, name, { arrange }) {
  await open(page, path);
  const game = page.locator('[data-game]');
  await arrange?.(game);
  await waitForHops(page);
  async function check(state) {
    await expectSound(game, `${name} ${state}`);
    expect(await game.locator('[data-primary]:visible').count(), state).toBeLessThanOrEqual(1);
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
  // With room to spare, the guide is open already.
  if (await opener(game, 'guide').isVisible()) await opener(game, 'guide').click();
  const zigzagger = named(part(game, 'guide'), /^Zigzag/);
  await zigzagger.waitFor();
  await check('guide');
  await zigzagger.click();
  await check('guide to the zigzagger');
  await escape(game);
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

async function playBugBuster(page, language, preset, name, screen) {
  const rules = presets[preset];
  const path = `${language}/bug-buster/?preset=${preset}`;
  const { game, check } = await sitAt(page, `${path}&seed=lost`, name, screen);
  const [first, ...others] = planPicks({ rules, seed: 'lost' }, rules.maxTurns);
  await check('start');
  await visitHelp(game, check);
  await swat(page, [first]);
  await check('mid-game');
  if (rules.species.length) await visitGuide(game, check);
  await showOdds(game, check);
  await swat(page, others);
  await check('happy bug');
  await game.locator('[data-bug]').click();
  await visitEnding(game, check, 'lost');

  await sitAt(page, `${path}&seed=151`, name, screen);
  await swat(page, planPicks({ rules, seed: '151' }, 1));
  await visitEnding(game, check, 'won');
}

/** Plays a move on the page and in `played`, which it returns as it is afterwards. */
async function move(game, played, choice) {
  const said = await status(game).textContent();
  await (choice === 'watch' ? game.locator('[data-primary]') : cell(game, choice)).press('Enter');
  await expect(status(game)).not.toHaveText(said);
  return safari.play(played, choice).value;
}

const landing = (played) => safari.toView(safari.play(played, 'watch').value).history.at(-1).to;

async function playSafari(page, language, name, screen) {
  const path = `${language}/safari/?coach=on`;
  const { game, check } = await sitAt(page, `${path}&seed=a`, name, screen);
  let played = safari.createGame({ seed: 'a' });
  await check('start');
  await visitHelp(game, check);
  for (let hop = 0; hop < 3; hop++) played = await move(game, played, 'watch');
  await game.locator('[data-fits]').first().waitFor();
  await check('coach');
  await visitGuide(game, check);
  await showOdds(game, check);
  await named(part(game, 'tools'), /^(Coach|Tutor)$/).click();
  await check('mid-game');
  for (let bug = 1; bug < played.rules.bugs; bug++) {
    played = await move(game, played, landing(played));
    if (bug === 1) await check('caught');
    await game.locator('[data-primary]').press('Enter');
  }
  await move(game, played, landing(played));
  await visitEnding(game, check, 'won');
  await part(game, 'review').locator('[data-species]').first().click();
  await check('first bug');

  await sitAt(page, `${path}&seed=b`, name, screen);
  await move(game, safari.createGame({ seed: 'b' }), 'watch');
  await opener(game, 'more').click();
  await named(game, /^(Give up|Rendirse)$/).click();
  await named(game, /^(Yes|Sí)/).click();
  await visitEnding(game, check, 'lost');
}

for (const [screenName, screen] of Object.entries(SCREENS)) {
  test.describe(screenName, () => {
    test.use(screen.use);
    for (const [languageName, language] of Object.entries({ English: '', Spanish: '/es' })) {
      const name = `${screenName} ${languageName}`;
      for (const preset of ['classic', 'habits'])
        test(`Bug Buster fits in every state: ${languageName} ${preset}`, ({ page }) =>
          playBugBuster(page, language, preset, `${name} ${preset}`, screen));
      test(`the safari fits in every state: ${languageName}`, ({ page }) =>
        playSafari(page, language, `${name} safari`, screen));
    }
  });
}
