import { readFileSync } from 'node:fs';
import { button, expect, open, status } from './helpers';

export const upload = (page, text) =>
  page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });

export async function exportAll(page) {
  await open(page, '/stats/');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

export async function importAll(page, backup) {
  await open(page, '/stats/');
  await upload(page, backup);
  await expect(status(page)).toContainText('Games added');
}

/** Exports, and leaves the browser as empty as another device's. */
export async function changeDevice(page) {
  const backup = await exportAll(page);
  await page.evaluate(() => localStorage.clear());
  return backup;
}
