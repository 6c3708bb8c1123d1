// Retakes the README's screenshot from the running demo (`npm start`).
import { chromium } from 'playwright';
import { chromiumOptions } from './chromium.ts';

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({
  viewport: { width: 1120, height: 900 },
  reducedMotion: 'reduce',
});
await page.goto(`http://localhost:${process.env.PORT ?? 3000}/`, { waitUntil: 'networkidle' });
for (const guess of ['12345', '56789', '13579', '24681']) {
  await page.getByRole('textbox').fill(guess);
  await page.keyboard.press('Enter');
}
await page.keyboard.type('893');
await page.locator('[data-x="2"][data-y="2"]').click();
await page.locator('[data-moves="4"]').waitFor();
await page.screenshot({ path: 'docs/images/home.png' });
await browser.close();
