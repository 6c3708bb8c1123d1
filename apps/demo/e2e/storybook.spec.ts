import { readdirSync, readFileSync } from 'node:fs';
import * as library from '@games/react';
import { demo } from './copies';
import { enter, expect, status } from './helpers';
import { pasteReact, test } from './host-page';

const { entries } = JSON.parse(readFileSync(`${demo}/out/storybook/index.json`, 'utf8'));
const all = Object.values(entries);
const docsPages = all.filter(({ type }) => type === 'docs');
const mainStories = all.filter(({ name }) => name === 'Playground');

test.use({ actionTimeout: 20_000 });

const preview = (page) => page.frameLocator('#storybook-preview-iframe');
const controls = (page) => page.locator('#storybook-panel-root .docblock-argstable-body');

async function openStory(page, id) {
  // Otherwise axe runs after every change, and nothing here reads it. `test:stories` does.
  await page.goto(`/storybook/?path=/story/${id}&globals=a11y.manual:!true`);
  await expect(preview(page).locator('[data-game]')).toBeVisible({ timeout: 30_000 });
  await expect(controls(page)).toBeVisible();
}

/** Does `change`, and waits until the story has been drawn with its new props. */
async function operate(page, change) {
  await page.evaluate(() => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    window.drawn = false;
    channel.once('storyArgsUpdated', () => (window.drawn = true));
  });
  await change();
  await page.waitForFunction(() => window.drawn);
}

const turnTo = (page, storyId) =>
  page.evaluate(
    (storyId) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        channel.on('docsRendered', (id) => id === storyId && resolve());
        channel.emit('setCurrentStory', { storyId, viewMode: 'docs' });
      }),
    storyId,
  );

test('every component has a main story', () => {
  expect(mainStories.map(({ title }) => title.replace('Components/', '')).sort()).toEqual([
    'BugBuster',
    'BugBusterSafari',
    'Mastermind',
    'MastermindPuzzle',
    'MastermindSecretEntry',
    'MastermindSolver',
    'WordLock',
  ]);
});

test('every page of the docs is in the manual, but for those about this repository', () => {
  const shown = docsPages
    .map(({ importPath }) => readFileSync(`${demo}/../../${importPath}`, 'utf8'))
    .join();
  const files = readdirSync(`${demo}/../../docs`).filter((file) => file.endsWith('.md'));
  expect(files.filter((file) => !shown.includes(`file="${file}"`)).sort()).toEqual([
    'architecture.md',
    'site.md',
  ]);
});

test('every exported component has a page in the sidebar', () => {
  const listed = docsPages
    .filter(({ title, tags }) => tags.includes('dev') && /^(Components|Parts)\//.test(title))
    .map(({ title, name }) => (name === 'Docs' ? title.replace('Components/', '') : name));
  const exported = Object.keys(library).filter((name) => /^[A-Z]/.test(name));
  expect(listed.sort()).toEqual(exported.sort());
});

test('search finds parts, states and components, and opens them', async ({ page }) => {
  await page.goto('/storybook/?globals=a11y.manual:!true');
  await expect(preview(page).locator('[data-game]').first()).toBeVisible({ timeout: 30_000 });
  const heading = (name) => preview(page).locator('h1:visible', { hasText: name });
  for (const [typed, id, shown] of [
    ['Keypad', 'parts-mastermind--mastermindkeypad', heading('MastermindKeypad')],
    ['Board', 'parts-bugbustersafari--bugbustersafariboard', heading('BugBusterSafariBoard')],
    [
      'Won',
      'components-bugbuster--won',
      preview(page).locator('#storybook-root [data-status=won]'),
    ],
    [
      'Pending',
      'components-mastermind--pending',
      preview(page).locator('#storybook-root [data-pending]'),
    ],
    ['WordLock', 'components-wordlock', heading('WordLock')],
  ]) {
    const search = page.locator('#storybook-explorer-searchfield');
    await search.clear();
    await search.pressSequentially(typed);
    await page.locator(`.search-result-item[data-id^="${id}"]`).first().click();
    await expect(shown, typed).toBeVisible({ timeout: 30_000 });
  }
});

test('a component’s page has its defaults, its parts and its states, and stays at its top', async ({
  page,
}) => {
  await page.goto('/storybook/iframe.html?viewMode=docs&id=components-mastermind--docs');
  const defaultOf = (name) =>
    page.locator(`.manual-fields tr:has(th:text-is("${name}")) [data-default]`);
  await expect(defaultOf('playAgain')).toHaveText('true', { timeout: 30_000 });
  await expect(defaultOf('rows')).toHaveText("'all'");
  for (const state of ['status=won', 'status=lost', 'waiting', 'pending'])
    await expect(page.locator(`[data-game][data-${state}]`), state).toHaveCount(1, {
      timeout: 30_000,
    });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('the Introduction’s swatters stand in one line', async ({ page }) => {
  await page.setViewportSize({ width: 1400, height: 900 });
  await page.goto('/storybook/');
  const swatters = preview(page).locator('[data-moves] svg:visible');
  await expect(swatters).toHaveCount(5, { timeout: 30_000 });
  const tops = await swatters.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().y));
  expect(Math.max(...tops) - Math.min(...tops)).toBeLessThan(2);
});

test('a half-typed secret says what is wrong, and the whole one plays', async ({ page }) => {
  await openStory(page, 'components-mastermind--playground');
  await page.locator('#set-secret').click();
  await page.locator('#control-secret').fill('12');
  await expect(preview(page).getByRole('alert')).toContainText('secret');
  await page.locator('#control-secret').fill('12345');
  await enter(preview(page), '12345');
  await expect(preview(page).locator('[data-game]')).toHaveAttribute('data-status', 'won');
});

test('a secret and a seed of digits deal the same game after a reload', async ({ page }) => {
  await openStory(page, 'components-mastermind--playground&args=secret:89734;seed:42');
  await enter(preview(page), '89734');
  await expect(preview(page).locator('[data-game]')).toHaveAttribute('data-status', 'won');
});

test('on a phone, a prop’s description is in sight', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const id of ['components-mastermind--docs', 'hooks-usemastermind--docs']) {
    await page.goto(`/storybook/iframe.html?viewMode=docs&id=${id}`);
    const description = page.getByText('Deals the same games every time').first();
    await description.evaluate((text) =>
      scrollTo(0, text.getBoundingClientRect().y + scrollY - 99),
    );
    await expect(description, id).toBeInViewport({ ratio: 1 });
  }
});

test('one press of Back returns from a link with an anchor', async ({ page }) => {
  await page.goto('/storybook/?path=/docs/guides-without-react--docs');
  await preview(page).getByRole('link', { name: 'tokens', exact: true }).click();
  await expect(preview(page).locator('#tokens')).toBeInViewport();
  await page.evaluate(() => history.back());
  await expect(preview(page).getByRole('heading', { name: 'Without React' })).toBeVisible();
});

test('the manual opens on the install line and a live game, and lists no test story', async ({
  page,
}) => {
  await page.goto('/storybook/');
  await expect(
    preview(page)
      .getByText(/npm install .*games-react/)
      .first(),
  ).toBeVisible({
    timeout: 30_000,
  });
  const game = preview(page).locator('[data-game="mastermind"]');
  await enter(game, '11223');
  await expect(status(game)).toContainText('9 guesses remaining');

  const listed = all.filter(({ tags }) => tags.includes('dev'));
  const played = listed.filter(({ tags }) => tags.includes('play-fn'));
  expect(played.filter(({ name }) => !/^(Won|Lost|Waiting|Pending)$/.test(name))).toEqual([]);
  expect(listed.filter(({ importPath }) => !importPath.startsWith('./manual/'))).toEqual([]);
});

test('every page of the manual is drawn, and its links lead to a page and a heading', async ({
  page,
}) => {
  test.setTimeout(300_000);
  const places = new Set(all.map(({ id }) => id));
  const links = [];
  for (const [index, { id }] of docsPages.entries()) {
    // Storybook turns a page far sooner than it starts.
    if (index === 0) await page.goto(`/storybook/iframe.html?viewMode=docs&id=${id}`);
    else await turnTo(page, id);
    const content = page.locator('.sbdocs-content');
    await expect(content.locator('h1').first(), id).toBeVisible();
    await expect(
      content.locator('.sb-story:not(:has(button, iframe, [data-game]))'),
      id,
    ).toHaveCount(0);
    for (const frame of await content.locator('.sb-story iframe').all())
      await expect(frame.contentFrame().locator('[data-game]').first(), id).toBeVisible();
    const ids = await content.locator('[id]').evaluateAll((found) => found.map(({ id }) => id));
    for (const anchor of ids) places.add(`${id}#${anchor}`);
    const targets = await content
      .locator(':is(p, li, td) a')
      .evaluateAll((found) => found.map((link) => link.getAttribute('href')));
    links.push(...targets.filter((target) => !target.startsWith('https:')));
  }
  expect(links.length).toBeGreaterThan(40);
  const placeOf = (link) => link.replace(/.*\?path=\/\w+\//, '');
  expect(links.filter((link) => !places.has(placeOf(link)))).toEqual([]);
});

test('a picked token colours the games and is written out as CSS', async ({ page }) => {
  await page.goto('/storybook/iframe.html?viewMode=docs&id=guides-theming--docs');
  await page.getByLabel('accent', { exact: true }).fill('#aa0000');
  const primary = page.locator('.manual-pair:has(.manual-tokens) [data-primary]').first();
  await expect(primary).toHaveCSS('background-color', 'rgb(170, 0, 0)');
  await expect(page.locator('pre', { hasText: '--games-accent: #aa0000;' })).toBeVisible();
});

test('the code of a story follows its controls, and plays when pasted', async ({ page, host }) => {
  await openStory(page, 'components-mastermind--with-letters');
  await operate(page, () => page.locator('#control-messages').selectOption('French'));
  await expect(preview(page).locator('[data-game]')).toHaveAttribute('lang', 'fr');
  await operate(page, () => page.locator('#control-messages').selectOption('Spanish'));
  await page.getByRole('tab', { name: 'Code' }).click();
  const code = page.locator('#storybook-panel-root pre:visible').first();
  await expect(code).toContainText('messages={mastermindEs}');
  await pasteReact(page, host, await code.innerText());
  await enter(page, 'tale');
  await expect(status(page)).toContainText('9 intentos restantes');
  await enter(page, 'salt');
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', 'won');
});
