import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

type LaunchOptions = { executablePath: string; args: string[] };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function optionsFor(names: readonly string[]): LaunchOptions {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath =
    process.env.CHROMIUM_PATH ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) {
    throw new Error('No Chromium or Chrome on PATH. Install one, or set CHROMIUM_PATH.');
  }
  return { executablePath, args: ['--disable-quic', '--disable-background-networking'] };
}

/** Launch options for the Chromium named by CHROMIUM_PATH, or else the one on PATH. */
export const chromiumOptions = (): LaunchOptions => optionsFor(NAMES);

/** The same, but the headless shell if there is one. It opens a page with a third less work. */
export const quickChromiumOptions = (): LaunchOptions =>
  optionsFor(['chromium-headless-shell', ...NAMES]);
