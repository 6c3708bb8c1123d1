import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, By, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { WINDOW, type Driver } from './driver.ts';
import { findProgram } from './programs.ts';

// xvfb-run passes no signals on, so the server ends when its input closes, even if the tests crash.
const SERVE_UNTIL_INPUT_CLOSES = '"$0" --host=127.0.0.1 --port="$1" & read -r _; kill $!';

async function startServer() {
  const program = findProgram(['WebKitWebDriver'], 'WEBKIT_DRIVER_PATH');
  const port = await findFreePort('127.0.0.1');
  const server = spawn(
    'xvfb-run',
    ['--auto-servernum', 'sh', '-c', SERVE_UNTIL_INPUT_CLOSES, program, String(port)],
    {
      env: { ...process.env, GDK_BACKEND: 'x11', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      stdio: ['pipe', 'ignore', 'inherit'],
    },
  );
  await once(server, 'spawn');
  const exited = once(server, 'exit');
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      server.stdin.end();
      await exited;
    },
  };
}

export async function startWebKit(): Promise<Driver> {
  const server = await startServer();
  try {
    await waitForServer(server.url, 60_000);
    const browser = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(server.url)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await browser.manage().window().setRect(WINDOW);
    const type = (text) => browser.actions().sendKeys(text).perform();
    return {
      goto: (url) => browser.get(url),
      evaluate: (script, ...args) => browser.executeScript(script, ...args),
      click: (selector) => browser.findElement(By.css(selector)).click(),
      type,
      pressEnter: () => type(Key.RETURN),
      close: () => browser.quit().finally(server.stop),
    };
  } catch (error) {
    await server.stop();
    throw error;
  }
}
