// Retakes the README's screenshot, the social card and the icons from the running demo (`npm start`).
import { chromium } from 'playwright';
import { chromiumOptions } from './chromium.ts';

const site = `http://localhost:${process.env.PORT ?? 3000}`;
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({
  viewport: { width: 1120, height: 900 },
  reducedMotion: 'reduce',
});

await page.goto(site, { waitUntil: 'networkidle' });
for (const guess of ['12345', '56789', '13579', '24681']) {
  await page.getByRole('textbox').fill(guess);
  await page.keyboard.press('Enter');
}
await page.keyboard.type('893');
await page.locator('[data-x="2"][data-y="2"]').click();
await page.locator('[data-moves="4"]').waitFor();
await page.mouse.move(0, 0);
await page.getByRole('textbox').focus();
await page.screenshot({
  path: 'docs/images/home.png',
  fullPage: true,
  clip: { x: 0, y: 0, width: 1120, height: 965 },
});

await page.setViewportSize({ width: 1200, height: 630 });
await page.addStyleTag({
  content: `html { overflow: hidden; scrollbar-gutter: auto !important }
    .masthead > :not(.brand), section > .title, .games-keypad, .games-instructions { display: none !important }
    h1 { font-size: 4rem !important } main { --games-reserved-height: -6rem !important }`,
});
await page.screenshot({ path: 'apps/demo/public/social-card.png' });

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
