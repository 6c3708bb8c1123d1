import { launch } from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { WINDOW, type Driver } from './driver.ts';
import { findProgram } from './programs.ts';

async function start(options): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: WINDOW, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    pressEnter: () => page.keyboard.press('Enter'),
    close: () => browser.close(),
  };
}

export function startChromium() {
  const { executablePath, args } = chromiumOptions();
  // Chromium's sandbox refuses to start as root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return start({ executablePath, args: [...args, ...sandbox] });
}

export function startFirefox() {
  return start({
    browser: 'firefox',
    executablePath: findProgram(['firefox-esr', 'firefox'], 'FIREFOX_PATH'),
  });
}
