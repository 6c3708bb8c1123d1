import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';

const PORT = process.env.PORT ?? '4310';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    baseURL: `http://localhost:${PORT}`,
    launchOptions: chromiumOptions(),
    serviceWorkers: 'block',
  },
  webServer: { command: 'node scripts/serve.js', env: { PORT }, port: Number(PORT) },
});
