import {
  cell,
  expect,
  garden,
  guess,
  open,
  planPicks,
  status,
  swat,
  test,
  vault,
} from '../../../apps/demo/e2e/helpers';

for (const app of ['VITE', 'VITE_STRICT', 'NEXT']) {
  test(`both games play in the ${app} app with an empty console`, async ({ page }) => {
    const logged = [];
    page.on(
      'console',
      (message) => message.text().includes('React DevTools') || logged.push(message.text()),
    );
    await open(page, process.env[`${app}_URL`]);
    await guess(page, '12345');
    await page.reload();
    await expect(status(vault(page))).toContainText('9 guesses remaining');
    await expect(page.getByText('3,120 codes left')).toBeVisible();
    expect(page.workers()).toHaveLength(1);
    await guess(page, '89734');
    await expect(vault(page)).toHaveAttribute('data-status', 'won');
    await swat(page, planPicks({ seed: '1' }, 1));
    await expect(garden(page)).toHaveAttribute('data-status', 'won');
    expect(logged).toEqual([]);
  });
}

test('a Server Component renders whole boards, in the language that it passes', async ({
  request,
}) => {
  const html = await (await request.get(process.env.NEXT_URL)).text();
  expect(html.match(/data-turn=/g)).toHaveLength(10);
  expect(html.match(/data-x=/g)).toHaveLength(16);
  expect(html).toContain('Jugadas restantes');
});

test('two tabs follow each other', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, process.env.VITE_URL);
  await guess(page, '12345');
  await expect(status(vault(other))).toContainText('9 guesses remaining');
  await guess(other, '23456');
  await expect(status(vault(page))).toContainText('8 guesses remaining');
});

test("the host's field keeps its keys, and Tab leaves the games", async ({ page }) => {
  await open(page, process.env.VITE_URL);
  await page.getByLabel('Host field').pressSequentially('123');
  await expect(page.getByLabel('Host field')).toHaveValue('123');
  await expect(vault(page).getByRole('textbox')).toHaveValue('');
  await cell(page, { x: 3, y: 3 }).focus();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: /^New here/ }).last()).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'After' })).toBeFocused();
});

test('every part gives its element on React 18, with no warning', async ({ page }) => {
  const warnings = [];
  page.on('console', (message) => message.type() === 'error' && warnings.push(message.text()));
  await open(page, `${process.env.VITE_STRICT_URL}?parts=1`);
  expect(await page.evaluate('names')).toContain('MastermindKeypad');

  // The help and the endings have no element until they are shown.
  const [mastermind, ...gardens] = await page.locator('#parts [data-game]').all();
  await mastermind.locator('[data-action="help"]').press('Enter');
  await page.keyboard.press('Escape');
  await mastermind.getByRole('textbox').fill('89734');
  await page.keyboard.press('Enter');
  for (const game of gardens)
    for (const action of ['give-up', 'confirm-give-up'])
      await game.locator(`[data-action="${action}"]`).press('Enter');
  await expect.poll(() => page.evaluate('withoutElement()')).toEqual([]);
  expect(warnings).toEqual([]);
});
