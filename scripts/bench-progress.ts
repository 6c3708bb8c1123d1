// How the site's costs grow with a player's results, on the running demo (`npm start`).
import { readFileSync } from 'node:fs';
import { chromium, type Page } from 'playwright';
import { chromiumOptions } from './chromium.ts';

const [FEW, MANY] = [1000, 10_000];
const RUNS = 3;

const site = `http://localhost:${process.env.PORT ?? 3000}`;
const browser = await chromium.launch(chromiumOptions());
const sample = JSON.parse(
  readFileSync('packages/core/src/fixtures/statistics.v1.json', 'utf8'),
) as { results: object[] };

function backupOf(count: number): Buffer {
  const moves = ['12345', '23456', '34567', '45678', '56789', '34785', '89734'];
  const results = Array.from({ length: count }, (_, index) => ({
    ...sample.results[0],
    moves,
    ...(index < count / 10
      ? { id: `daily-mastermind-${index}`, day: index }
      : { id: `game-${index}`, day: undefined }),
  }));
  return Buffer.from(JSON.stringify({ ...sample, results }));
}

async function measure(count: number): Promise<Record<string, number>> {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const [page, other] = [await context.newPage(), await context.newPage()];
  const open = async (tab: Page, path: string): Promise<unknown> => {
    await tab.goto(site + path);
    return tab.waitForSelector('html[data-ready]');
  };
  const showsAll = (tab: Page): Promise<void> =>
    tab
      .getByRole('definition')
      .filter({ hasText: count.toLocaleString('en') })
      .first()
      .waitFor();
  for (const tab of [page, other]) await open(tab, '/stats/');

  const buffer = backupOf(count);
  let start = performance.now();
  const times: Record<string, number> = {};
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await showsAll(page);
  times['Import'] = performance.now() - start;
  await showsAll(other);
  times['Import, as a second tab sees it'] = performance.now() - start;
  await other.close();
  for (const path of ['/stats/', '/daily/', '/']) {
    start = performance.now();
    await open(page, path);
    if (path === '/stats/') await showsAll(page);
    times[`Opening ${path}`] = performance.now() - start;
  }
  await context.close();
  return times;
}

async function medians(count: number): Promise<(task: string) => number> {
  const runs: Record<string, number>[] = [];
  while (runs.length < RUNS) runs.push(await measure(count));
  return (task) => runs.map((times) => times[task] ?? NaN).sort((a, b) => a - b)[RUNS >> 1] ?? NaN;
}

const tasks = Object.keys(await measure(FEW));
const [few, many] = [await medians(FEW), await medians(MANY)];
for (const task of tasks) {
  const ratio = (many(task) / few(task)).toFixed(1);
  console.log(`${task}: ${Math.round(few(task))} ms, ${Math.round(many(task))} ms, ${ratio} times`);
}
await browser.close();
