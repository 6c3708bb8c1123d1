import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { writeServiceWorker } from '../scripts/service-worker.js';
import { createSiteServer } from '../scripts/site-server.js';
import { button, expect, guess, open, status, test, vault } from './helpers';

test.use({ serviceWorkers: 'allow' });

const demo = resolve(import.meta.dirname, '..');

async function serve(folder, basePath = '') {
  const server = createSiteServer(folder, basePath).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://localhost:${server.address().port}${basePath}`, stop };
}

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
  await page.getByRole('link', { name: 'More ways to play' }).click();
  await page.getByText('15,120 codes left').waitFor();
  await button(page, 'Hint').click();
  await expect(page.getByText(/^Try 1 2 3 4 5/)).toBeVisible();
  for (const [path, text] of Object.entries({
    'daily/': 'Field guide',
    'garden/': 'Field guide',
    'bug-buster/?seed=1': 'Show odds',
    'safari/': 'Bug 1 hopped',
    'puzzles/': 'Find the code',
    'puzzles/?sheet': 'Answers',
    'solver/': 'I guess',
    'stats/': 'Finish a game',
    'daily?day=1': 'Daily #1',
    'nowhere/': 'hopped away',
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
  test.setTimeout(600_000);
  // A copy beside the demo builds without touching the export that other tests are reading.
  const copy = `${demo}/out-base-path`;
  rmSync(copy, { recursive: true, force: true });
  for (const name of ['src', 'public', 'next.config.js', 'package.json'])
    cpSync(`${demo}/${name}`, `${copy}/${name}`, { recursive: true });
  writeFileSync(
    `${copy}/tsconfig.json`,
    '{ "extends": "../tsconfig.json", "include": ["src", "next-env.d.ts"], "exclude": ["**/*.test.*"] }',
  );
  const layout = `${copy}/src/pages/_app.tsx`;
  writeFileSync(
    layout,
    readFileSync(layout, 'utf8').replace('../../node_modules', '../../../node_modules'),
  );
  execSync(`"${demo}/node_modules/.bin/next" build`, {
    cwd: copy,
    env: { ...process.env, BASE_PATH: '/arcade', NEXT_TELEMETRY_DISABLED: '1' },
  });
  await writeServiceWorker(`${copy}/out`);

  const missing = [];
  page.on('response', (response) => response.status() === 404 && missing.push(response.url()));
  await expectToWorkOffline(page, await serve(`${copy}/out`, '/arcade'));
  expect(missing).toEqual([]);
  expect(readFileSync(`${copy}/out/index.html`, 'utf8')).toContain(':3000/arcade/social-card.png');
  rmSync(copy, { recursive: true });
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
  await guess(page, '11111');

  writeFileSync(
    `${folder}/index.html`,
    readFileSync(`${folder}/index.html`, 'utf8').replace('<html', '<html data-version="2"'),
  );
  await writeServiceWorker(folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  await guess(page, '22222');
  await expect(page.locator('html')).not.toHaveAttribute('data-version');

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-version', '2');
  await expect(status(vault(page))).toContainText('8 guesses remaining');
  stop();
});
