// Retakes the README's picture, the social card and the icons from the running demo (`npm start`).
import { chromium, type Page } from 'playwright';
import { chromiumOptions } from './chromium.ts';

const site = `http://localhost:${process.env.PORT ?? 3000}`;
const browser = await chromium.launch(chromiumOptions());

type Play = (page: Page) => Promise<void>;

/** A page on a phone, some way into its game, as a picture. */
async function phoneShot(path: string, play: Play): Promise<string> {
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

async function makeThreeGuesses(page: Page): Promise<void> {
  await page.getByRole('textbox').focus();
  await page.keyboard.type('12345\n23678\n94638\n71', { delay: 30 });
}

const swatOnce = (page: Page): Promise<void> => page.locator('[data-x="2"][data-y="2"]').click();

const games = [
  await phoneShot('/mastermind/?seed=b1', makeThreeGuesses),
  await phoneShot('/puzzles/?n=4', async (page) => {
    await page.getByText('Find the code').waitFor();
    await page.getByRole('button', { name: 'Hint' }).press('Enter');
  }),
  await phoneShot('/bug-buster/?seed=1', swatOnce),
  await phoneShot('/safari/?seed=4', async (page) => {
    for (let hop = 0; hop < 3; hop++)
      await page.getByRole('button', { name: 'Watch' }).press('Enter');
  }),
];

/** The game fills the frame of a host's page, which has this background. */
const onHostPage =
  (background: string, play: Play): Play =>
  async (page) => {
    await page.setViewportSize({ width: 360, height: 504 });
    await page.addStyleTag({
      content: `body { background: ${background} } main > * { height: 480px; margin: 12px }`,
    });
    await play(page);
  };

const MASTERMIND = '/embed/?game=mastermind&seed=b1&coach';
const BUG_BUSTER = '/embed/?game=bug-buster&seed=1';
const skins = [
  await phoneShot(MASTERMIND, onHostPage('#f5eedc', makeThreeGuesses)),
  await phoneShot(BUG_BUSTER, onHostPage('#f5eedc', swatOnce)),
  await phoneShot(
    `${MASTERMIND}&skin=plain&--games-accent=%234f46e5`,
    onHostPage('white', makeThreeGuesses),
  ),
  await phoneShot(
    `${BUG_BUSTER}&skin=plain&theme=dark&--games-accent=%23f472b6`,
    onHostPage('#18181b', swatOnce),
  ),
];

const page = await browser.newPage();
const pictures = [
  { path: 'docs/images/skins.png', shots: skins, height: 424 },
  { path: 'apps/demo/public/social-card.png', shots: games, height: 630 },
];
for (const { path, shots, height } of pictures) {
  await page.setViewportSize({ width: 1200, height });
  await page.setContent(`<style>
    body { display: flex; align-items: center; gap: 16px; height: 100vh; margin: 0 16px; background: #174a44 }
    img { width: 280px; border-radius: 14px }
  </style>${shots.join('')}`);
  await page.screenshot({ path });
}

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
