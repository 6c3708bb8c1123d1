// Retakes the README's screenshot, the social card and the icons from the running demo (`npm start`).
import { chromium, type Page } from 'playwright';
import { chromiumOptions } from './chromium.ts';

const site = `http://localhost:${process.env.PORT ?? 3000}`;
const browser = await chromium.launch(chromiumOptions());

/** A page on a phone, some way into its game, as a picture. */
async function phoneShot(path: string, play: (page: Page) => Promise<void>): Promise<string> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    isMobile: true,
    reducedMotion: 'reduce',
  });
  await page.goto(site + path, { waitUntil: 'networkidle' });
  await play(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
}

const shots = [
  await phoneShot('/mastermind/?seed=b1', async (page) => {
    await page.getByRole('textbox').focus();
    await page.keyboard.type('12345\n23678\n94638\n71', { delay: 30 });
  }),
  await phoneShot('/puzzles/?n=4', async (page) => {
    await page.getByText('Find the code').waitFor();
    await page.getByRole('button', { name: 'Hint' }).press('Enter');
  }),
  await phoneShot('/bug-buster/?seed=1', (page) =>
    page.locator('[data-x="2"][data-y="2"]').click(),
  ),
  await phoneShot('/safari/?seed=4', async (page) => {
    for (let hop = 0; hop < 3; hop++)
      await page.getByRole('button', { name: 'Watch' }).press('Enter');
  }),
];

const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await page.setContent(`<style>
  body { display: flex; align-items: center; gap: 16px; height: 100vh; margin: 0 16px; background: #174a44 }
  img { width: 280px; border-radius: 14px }
</style>${shots.join('')}`);
for (const path of ['docs/images/home.png', 'apps/demo/public/social-card.png'])
  await page.screenshot({ path });

const icons = {
  'public/icon-192.png': 192,
  'public/icon-512.png': 512,
  'public/apple-icon.png': 180,
};
for (const [file, size] of Object.entries(icons)) {
  await page.setViewportSize({ width: size, height: size });
  await page.goto(`${site}/icon.svg`);
  await page.screenshot({ path: `apps/demo/${file}`, omitBackground: true });
}
await browser.close();
