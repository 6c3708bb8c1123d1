// Lighthouse's mobile run on the running demo (`npm start`). Prints the median of three runs a page.
import { execSync } from 'node:child_process';
import { chromiumOptions } from './chromium.ts';

type Report = {
  categories: Record<string, { score: number }>;
  audits: Record<string, { numericValue: number }>;
};

const { executablePath, args } = chromiumOptions();
const flags = ['--headless', ...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])].join(
  ' ',
);

function run(path: string): Record<string, number> {
  const url = `http://localhost:${process.env.PORT ?? 3000}${path}`;
  const output = execSync(
    `npx -y lighthouse@12.8.2 ${url} --quiet --output json --no-enable-error-reporting --chrome-flags="${flags}"`,
    { env: { ...process.env, CHROME_PATH: executablePath }, encoding: 'utf8', maxBuffer: 1e8 },
  );
  const { categories, audits } = JSON.parse(output) as Report;
  const scores = Object.entries(categories).map(
    ([name, { score }]) => [name, Math.round(score * 100)] as const,
  );
  return {
    ...Object.fromEntries(scores),
    layoutShift: audits['cumulative-layout-shift']?.numericValue ?? NaN,
  };
}

for (const path of ['/', '/mastermind/', '/bug-buster/', '/daily/']) {
  const runs = [run(path), run(path), run(path)].sort(
    (a, b) => (a.performance ?? 0) - (b.performance ?? 0),
  );
  console.log(path, JSON.stringify(runs[1]));
}
