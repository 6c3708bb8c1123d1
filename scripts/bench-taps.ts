// The main thread's work for a key tap and for a guess, in mid-game on a phone-sized screen.
// Give it the folders of other built sites, and each is measured beside this one in the same run.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { chromium } from 'playwright';
import { createSiteServer } from '../apps/demo/scripts/site-server.js';
import { chromiumOptions } from './chromium.ts';

const RUNS = 5;
const OPENING = ['12345', '23456', '34567'];
const MEASURED = ['45678', '56789', '67891'];
/** Long enough for each one's motion to end, and for the coach to count. */
const SETTLE_MS = { tap: 350, guess: 1100 };

type Action = keyof typeof SETTLE_MS;
type Cost = { ms: number; stylePasses: number };
type Sample = Cost & { action: Action };

const browser = await chromium.launch(chromiumOptions());

async function play(folder: string): Promise<Sample[]> {
  const server = createSiteServer(folder).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
  });
  const { port } = server.address() as AddressInfo;
  await page.goto(`http://127.0.0.1:${port}/mastermind/?seed=s43`, { waitUntil: 'networkidle' });
  await page.waitForSelector('html[data-ready]');
  const devtools = await page.context().newCDPSession(page);
  // The thread's own clock leaves out the time that other programs take.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function spent(): Promise<Cost> {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const read = (name: string): number => metrics.find((each) => each.name === name)?.value ?? NaN;
    return { ms: read('TaskDuration') * 1000, stylePasses: read('RecalcStyleCount') };
  }

  async function press(action: Action, selector: string): Promise<Sample> {
    const box = await page.locator(`[data-game] ${selector}`).boundingBox();
    if (!box) throw new Error(`${selector} is not on show in ${folder}.`);
    const before = await spent();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(SETTLE_MS[action]);
    const after = await spent();
    return {
      action,
      ms: after.ms - before.ms,
      stylePasses: after.stylePasses - before.stylePasses,
    };
  }

  async function enter(guesses: string[]): Promise<Sample[]> {
    const samples = [];
    for (const guess of guesses) {
      for (const digit of guess) samples.push(await press('tap', `button[data-digit="${digit}"]`));
      samples.push(await press('guess', 'button[data-primary]'));
    }
    return samples;
  }

  await enter(OPENING);
  const samples = await enter(MEASURED);
  const played = await page.locator('[data-state="played"]').count();
  if (played !== OPENING.length + MEASURED.length) throw new Error(`A tap was lost in ${folder}.`);
  await page.close();
  server.close();
  return samples;
}

const sites = ['apps/demo/out', ...process.argv.slice(2)].map((folder) => ({
  folder,
  samples: [] as Sample[],
}));
for (let run = 0; run < RUNS; run++)
  for (const { folder, samples } of sites) samples.push(...(await play(folder)));
await browser.close();

function median(samples: Sample[], action: Action, figure: keyof Cost): number {
  const values = samples.filter((each) => each.action === action).map((each) => each[figure]);
  return values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

for (const action of ['tap', 'guess'] as const) {
  const ours = median(sites[0]?.samples ?? [], action, 'ms');
  for (const [index, { folder, samples }] of sites.entries()) {
    const ms = median(samples, action, 'ms');
    const passes = median(samples, action, 'stylePasses');
    const ratio = index ? `; this site takes ${(ours / ms).toFixed(2)} of that` : '';
    console.log(`A ${action} in ${folder}: ${ms.toFixed(1)} ms, ${passes} style passes${ratio}`);
  }
}
