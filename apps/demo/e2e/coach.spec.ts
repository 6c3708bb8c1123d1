import { score } from '@games/core/mastermind';
import { button, expect, expectAccessible, guess, open, status, test, vault } from './helpers';

/** Goes through a hint's pages to the guess that it suggests. */
async function askForGuess(page) {
  await button(page, 'Hint').click();
  const [next, suggest, fill] = ['Next', 'Suggest', 'Fill it in'].map((name) => button(page, name));
  await next.or(suggest).or(fill).waitFor();
  while (await next.isVisible()) await next.click();
  if (await suggest.isVisible()) await suggest.click();
}

async function followTheCoach(page) {
  for (let turn = 1; (await vault(page).getAttribute('data-status')) === 'playing'; turn++) {
    await page.getByText(/codes? left/).waitFor();
    await askForGuess(page);
    await button(page, 'Fill it in').click();
    await button(page, 'Guess').click();
    await expect(page.locator('[data-state="played"]')).toHaveCount(turn);
  }
  await expect(vault(page)).toHaveAttribute('data-status', 'won');
  await expect(page.locator('[data-part="ending"]')).toContainText(/100 skill\d+ hints/);
}

test('the coach starts a worker only when needed, and wins', async ({ page }) => {
  await open(page, '/mastermind/?seed=1');
  expect(page.workers()).toHaveLength(0);
  await followTheCoach(page);
  expect(page.workers()).toHaveLength(1);
  await expectAccessible(page);
});

test('the coach works where a policy blocks workers', async ({ page }) => {
  await page.route('**/mastermind/*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { 'content-type': 'text/html', 'content-security-policy': "worker-src 'none'" },
    });
  });
  await open(page, '/mastermind/?seed=1');
  await followTheCoach(page);
  expect(page.workers()).toHaveLength(0);
});

test('the trickster answers, and can be beaten', async ({ page }) => {
  await open(page, '/mastermind/');
  await button(page, 'Modes').click();
  await button(page, 'The trickster').click();
  await followTheCoach(page);
  expect(await page.locator('[data-state="played"]').count()).toBeGreaterThan(4);
});

test('a large board has a coach that marks its estimates, and a trickster that shifts', async ({
  page,
}) => {
  await open(page, '/mastermind/?length=8&repeats=anywhere&opponent=trickster');
  await expect(vault(page)).toContainText('keeps shifting');
  await guess(page, '11223344');
  await expect(page.getByText(/^[\d,]{9} codes left/)).toBeVisible();
  await askForGuess(page);
  await expect(page.locator('[data-part="hint"]')).toContainText('These counts are estimates.');
});

test('past the limit, the trickster is refused, and the computer plays on with no coach', async ({
  page,
}) => {
  await open(page, '/mastermind/?length=8&alphabet=ABCDEFGHIJKLMNOPQRSTUVWXYZ&opponent=trickster');
  await expect(page.getByText('it can dodge among only 100,000,000')).toBeVisible();
  await expect(vault(page)).toHaveCount(0);
  await button(page, 'Play the computer instead').click();
  await button(page, 'Hint').click();
  await expect(page.getByText('I can follow only 100,000,000')).toBeVisible();
  await guess(page, 'abcdefgh');
  await expect(status(vault(page))).toContainText('9 guesses remaining');
});

test('the solver guesses on a large board, and stops when its guesses run out', async ({
  page,
}) => {
  await open(page, '/solver/?preset=superMastermind&length=7&maxTurns=1');
  await expect(status(page)).toContainText('I guess');
  for (const name of ['Correct digits', 'Correct locations'])
    await button(page.getByRole('group', { name }), '1').click();
  await button(page, 'Answer').click();
  await expect(status(page)).toHaveText('I am out of guesses after 1. You win!');
  await expect(button(page, 'Answer')).toHaveCount(0);
});

test("the computer cracks the player's code", async ({ page }) => {
  await open(page, '/solver/');
  const count = (name, value) => button(page.getByRole('group', { name }), String(value)).click();
  for (let exact = 0; exact < 5;) {
    await expect(status(page)).toContainText(/I guess|It must be/);
    const feedback = score(
      [8, 9, 7, 3, 4],
      (await page.getByRole('textbox').inputValue()).split(' ').map(Number),
    );
    exact = feedback.exact;
    await count('Correct digits', exact + feedback.misplaced);
    await count('Correct locations', exact);
    await button(page, 'Answer').click();
  }
  await expect(status(page)).toContainText(/Cracked it in [1-7] guesses/);
  await expectAccessible(page);
});
