import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSiteServer } from '../../../apps/demo/scripts/site-server.js';
import { repository, run } from './shell';

/** Packs each package as it was built, then installs and builds the apps outside the workspace. */
export default async function buildApps() {
  const folder = (process.env.PACKED_FOLDER = mkdtempSync(join(tmpdir(), 'games-packed-')));
  for (const name of ['core', 'react', 'elements'])
    run(
      `pnpm pack --config.ignore-scripts=true --out "${folder}/${name}.tgz"`,
      `${repository}/packages/${name}`,
    );
  cpSync(`${repository}/tests/packed/apps`, folder, { recursive: true });

  run(
    'npm install --no-audit --no-fund --ignore-scripts ../react.tgz && npm run build',
    `${folder}/vite`,
  );
  run(
    'npm install --no-audit --no-fund --ignore-scripts ../elements.tgz && npm run build',
    `${folder}/elements`,
  );
  run('pnpm add --ignore-scripts ../react.tgz && pnpm run build', `${folder}/next`);

  const servers = [];
  for (const [name, path] of Object.entries({
    VITE: 'vite/dist',
    VITE_STRICT: 'vite/dist-strict',
    NEXT: 'next/out',
    ELEMENTS: 'elements/dist',
  })) {
    const server = createSiteServer(join(folder, path)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    process.env[`${name}_URL`] = `http://127.0.0.1:${server.address().port}/`;
    servers.push(server);
  }
  return () => {
    servers.forEach((server) => server.close());
    rmSync(folder, { recursive: true });
  };
}
