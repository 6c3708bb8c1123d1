import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Launch options for the Chromium named by CHROMIUM_PATH, or else the one on PATH. */
export function chromiumOptions(): { executablePath: string; args: string[] } {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath =
    process.env.CHROMIUM_PATH ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) {
    throw new Error('No Chromium or Chrome on PATH. Install one, or set CHROMIUM_PATH.');
  }
  return { executablePath, args: ['--disable-quic', '--disable-background-networking'] };
}
