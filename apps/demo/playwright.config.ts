import { defineConfig } from '@playwright/test';
import { quickChromiumOptions } from '../../scripts/chromium.ts';

const PORT = process.env.PORT ?? '4310';
const NEED_COPY = /(hosting|pseudo-language)\.spec/;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  // A test waits for the network to fall quiet about as long as it works, so three fill two cores.
  workers: 3,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    baseURL: `http://localhost:${PORT}`,
    launchOptions: quickChromiumOptions(),
    serviceWorkers: 'block',
  },
  // Only these two need the second build, so that the others can be run without it.
  projects: [
    { name: 'site', testIgnore: NEED_COPY },
    { name: 'build the copy', testMatch: 'copy.setup.ts' },
    { name: 'copy', testMatch: NEED_COPY, dependencies: ['build the copy'] },
  ],
  webServer: { command: 'node scripts/serve.js', env: { PORT }, port: Number(PORT) },
});
