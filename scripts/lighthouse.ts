// Lighthouse's mobile run on the running demo (`npm start`). Prints the median of three runs a page.
// Any arguments are passed on to Lighthouse.
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { chromium } from 'playwright';
import { chromiumOptions } from './chromium.ts';

type Report = {
  categories: Record<string, { score: number }>;
  audits: Record<string, { numericValue: number }>;
  environment: { benchmarkIndex: number };
};

const RUNS = 3;
const DEBUG_PORT = 9333;

/** A new browser for each run, given time to finish starting, so that it does not compete with the page. */
async function run(path: string): Promise<Record<string, number>> {
  const { executablePath, args } = chromiumOptions();
  const browser = await chromium.launch({
    executablePath,
    args: [...args, `--remote-debugging-port=${DEBUG_PORT}`],
  });
  await browser.newPage();
  await sleep(3000);
  const url = `http://localhost:${process.env.PORT ?? 3000}${path}`;
  const flags = [
    `--port=${DEBUG_PORT}`,
    '--output=json',
    '--no-enable-error-reporting',
    ...process.argv.slice(2),
  ];
  const { stdout } = await promisify(execFile)('npx', ['-y', 'lighthouse@12.8.2', url, ...flags], {
    maxBuffer: 1e8,
  }).finally(() => browser.close());

  const { categories, audits, environment } = JSON.parse(stdout) as Report;
  const scores = Object.entries(categories).map(
    ([name, { score }]) => [name, Math.round(score * 100)] as const,
  );
  return {
    ...Object.fromEntries(scores),
    layoutShift: audits['cumulative-layout-shift']?.numericValue ?? NaN,
    blockingMs: Math.round(audits['total-blocking-time']?.numericValue ?? NaN),
    machineIndex: environment.benchmarkIndex,
  };
}

for (const path of ['/', '/mastermind/', '/bug-buster/']) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await run(path));
  runs.sort((a, b) => (a.performance ?? 0) - (b.performance ?? 0));
  const all = runs.map(({ performance }) => performance).join(' ');
  console.log(path, JSON.stringify(runs[RUNS >> 1]), `(performance: ${all})`);
}
