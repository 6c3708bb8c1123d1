import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromiumOptions } from '../../../scripts/chromium';
import { writeServiceWorker } from '../scripts/service-worker.js';
import { createSiteServer } from '../scripts/site-server.js';
import { copy, COPY_BASE_PATH, demo, serve } from './copies';
import { button, expect, guess, open, status, test, vault } from './helpers';

// The headless shell cannot say whether a site can be installed.
test.use({ serviceWorkers: 'allow', launchOptions: chromiumOptions() });

async function visitOnce(page, url) {
  await open(page, `${url}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function expectToWorkOffline(page, { url, stop }) {
  await visitOnce(page, url);
  const { installabilityErrors } = await (
    await page.context().newCDPSession(page)
  ).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  stop();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByText('15,120 codes left').waitFor();
  await button(page, 'Hint').click();
  await expect(page.getByText(/^Try 1 2 3 4 5/)).toBeVisible();
  for (const [path, text] of Object.entries({
    'daily/?puzzle=bug': 'Bug 1 hopped',
    'daily/?puzzle=lock': 'Find the code',
    'embed/?game=puzzle': 'Find the code',
    'es/': 'Caza al bicho',
    'es/daily/?day=1': '10 intentos restantes',
    'garden/': 'Guide',
    'bug-buster/?seed=1': 'Odds',
    'safari/': 'Bug 1 hopped',
    'puzzles/': 'Find the code',
    'puzzles/?sheet': 'Answers',
    'solver/': 'I guess',
    'stats/': 'Finish a game',
    'daily?day=1': 'Daily #1',
    'storybook/': 'needs a connection',
    'challenge/?c=1': 'link is damaged',
  })) {
    await page.goto(`${url}/${path}`);
    await expect(page.getByText(text).first()).toBeVisible();
  }
}

test('after one visit, every game and the coach work with no network', async ({ page }) => {
  await expectToWorkOffline(page, await serve(`${demo}/out`));
});

test('the export works under a base path, offline too', async ({ page }) => {
  const missing = [];
  page.on('response', (response) => response.status() === 404 && missing.push(response.url()));
  await expectToWorkOffline(page, await serve(`${copy}/out`, COPY_BASE_PATH));
  expect(missing).toEqual([]);
  expect(readFileSync(`${copy}/out/index.html`, 'utf8')).toContain(':3000/arcade/social-card.png');
});

test('a new version waits for the next page load, and the game goes on', async ({ page }) => {
  const folder = test.info().outputPath('site');
  cpSync(`${demo}/out`, folder, {
    recursive: true,
    filter: (path) => !/storybook|\/sw\.js/.test(path),
  });
  await writeServiceWorker(folder);
  const { url, stop } = await serve(folder);
  await visitOnce(page, url);
  await open(page, `${url}/mastermind/`);
  await guess(page, '11111');

  const file = `${folder}/mastermind/index.html`;
  writeFileSync(file, readFileSync(file, 'utf8').replace('<html', '<html data-version="2"'));
  await writeServiceWorker(folder);
  // An update can join a check that has already fetched the old worker, so ask until one waits.
  const hasWaitingVersion = async () => {
    const registration = await navigator.serviceWorker.ready;
    if (!registration.installing && !registration.waiting) await registration.update();
    return registration.waiting !== null;
  };
  // Installing stores the whole site, which is slow beside other tests.
  await expect.poll(() => page.evaluate(hasWaitingVersion), { timeout: 45_000 }).toBe(true);
  await guess(page, '22222');
  await expect(page.locator('html')).not.toHaveAttribute('data-version');

  // A page goes on fetching after it starts, which must not stall the change of workers.
  await page.addInitScript(async () => {
    while (performance.now() < 1500) {
      await (await fetch('/icon.svg')).text();
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  });
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-version', '2');
  await expect(status(vault(page))).toContainText('8 guesses remaining');
  stop();
});

test('with no network, Carry on leads to the game, as does an empty query', async ({ page }) => {
  const { url, stop } = await serve(`${demo}/out`);
  const score = page.locator('[data-part="score"]');
  await visitOnce(page, url);
  await open(page, `${url}/safari/`);
  await button(page, 'Watch −10').click();
  stop();
  await page.goto(`${url}/`);
  await page.getByRole('link', { name: /^Carry on/ }).click();
  await expect(score).toContainText('90');
  await page.goto(`${url}/safari/?`);
  await expect(score).toContainText('90');
});

test('with no network, the manual explains itself in the player’s language', async ({ page }) => {
  const { url, stop } = await serve(`${demo}/out`);
  await visitOnce(page, url);
  stop();
  await page.goto(`${url}/es/`);
  await page.getByRole('link', { name: 'Manual', exact: true }).click();
  await expect(page).toHaveTitle('El manual necesita conexión');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await page.getByRole('link', { name: 'Volver a los juegos' }).click();
  await expect(page).toHaveURL(`${url}/es/`);

  await page.goto(`${url}/storybook/`);
  await expect(page.getByRole('heading')).toHaveText('The manual needs a connection');
  await page.evaluate(() => localStorage.setItem('games:language', 'es'));
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('El manual necesita conexión');
});

test('a host’s own pages, beside ours, are left to the host', async ({ page }) => {
  const site = createSiteServer(`${demo}/out`);
  const host = createServer((request, response) => {
    if (request.url === '/blog/') response.writeHead(308, { Location: '/blog' }).end();
    else if (request.url === '/blog') response.end('The blog');
    else site.emit('request', request, response);
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const url = `http://localhost:${host.address().port}`;
  await visitOnce(page, url);
  for (const path of ['/blog', '/blog/']) {
    expect((await page.goto(url + path)).fromServiceWorker()).toBe(false);
    await expect(page.getByText('The blog')).toBeVisible();
  }
  host.close();
  host.closeAllConnections();
});
