import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { writeServiceWorker } from '../scripts/service-worker.js';
import { createSiteServer } from '../scripts/site-server.js';

export const demo = resolve(import.meta.dirname, '..');

export async function serve(folder, basePath = '') {
  const server = createSiteServer(folder, basePath).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://localhost:${server.address().port}${basePath}`, stop };
}

/** Builds a copy beside the demo, so as not to touch the export that other tests are reading. */
export async function buildCopy(name, { env, change }) {
  const copy = `${demo}/out-${name}`;
  rmSync(copy, { recursive: true, force: true });
  for (const part of ['src', 'public', 'next.config.js', 'package.json'])
    cpSync(`${demo}/${part}`, `${copy}/${part}`, { recursive: true });
  writeFileSync(
    `${copy}/tsconfig.json`,
    '{ "extends": "../tsconfig.json", "include": ["src", "next-env.d.ts"], "exclude": ["**/*.test.*", "**/testing"] }',
  );
  change?.(copy);
  execSync(`"${demo}/node_modules/.bin/next" build`, {
    cwd: copy,
    env: { ...process.env, ...env, NEXT_TELEMETRY_DISABLED: '1' },
  });
  cpSync(`${copy}/out/404/index.html`, `${copy}/out/404.html`);
  cpSync(`${demo}/out/elements`, `${copy}/out/elements`, { recursive: true });
  await writeServiceWorker(`${copy}/out`);
  return copy;
}
