// Each page of the docs gets an app with only what that page installs, and its samples pasted in.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { pages } from '../../../scripts/doc-pages.ts';
import { compile } from './compile';
import { parsePage, readPage } from './doc-page';
import { run } from './shell';

test.describe.configure({ timeout: 900_000 });

const REACT_APP = ['react', 'react-dom', '@types/react', '@types/react-dom', '@games/react'];

/** What the reader has before they begin, where that is not just a React app. */
const ASSUMED = {
  'packages/core/README.md': ['@games/core'],
  'packages/elements/README.md': ['@games/elements'],
  'docs/secret.md': [...REACT_APP, 'next', 'react-router'],
};

/** One install serves every page. A package that a sample imports is pinned in its package.json. */
const store = () => join(process.env.PACKED_FOLDER, 'samples');

test.beforeAll(() => {
  test.setTimeout(900_000);
  run('pnpm add --ignore-scripts ../core.tgz ../react.tgz ../elements.tgz', store());
});

function createApp({ packages, fileCommands, samples }, assumed = REACT_APP) {
  // Beside the store and not inside it, so that nothing else can be found.
  const app = mkdtempSync(join(process.env.PACKED_FOLDER, 'page-'));
  const place = (file) => {
    mkdirSync(dirname(join(app, file)), { recursive: true });
    return join(app, file);
  };
  writeFileSync(place('package.json'), '{ "private": true, "type": "module" }');
  for (const name of new Set([...assumed, ...packages])) {
    const installed = join(store(), 'node_modules', name);
    if (existsSync(installed)) symlinkSync(realpathSync(installed), place(`node_modules/${name}`));
  }
  for (const command of fileCommands) run(command, app);
  for (const { file, code } of samples) writeFileSync(place(file), code, { flag: 'wx' });
  return app;
}

const withCode = pages
  .map((path) => ({ path, page: readPage(path) }))
  .filter(({ page }) => page.samples.length + page.fileCommands.length > 0);

for (const { path, page } of withCode) {
  test(`the samples in ${path} compile with only what it installs`, () => {
    expect(compile(createApp(page, ASSUMED[path]))).toBe('');
  });
}

test('a page fails if its sample or its copied folder imports what it did not install', () => {
  const block = (kind, text) => `\`\`\`${kind}\n${text}\n\`\`\`\n`;
  const errorsIn = (...blocks) => compile(createApp(parsePage(blocks.join('\n'))));
  const sample = block('ts', "export { randomSeed } from '@games/core';");
  const install = block('sh', 'npm install /path/to/games/games-core-0.2.0.tgz');
  const copy = block('sh', 'cp -r /path/to/games/examples/prize-game .');

  expect(errorsIn(install, sample)).toBe('');
  expect(errorsIn(sample)).toContain("Cannot find module '@games/core'");
  expect(errorsIn(install, copy)).toMatch(/^prize-game\/api\.ts.*Cannot find module 'hono'/m);
});

test('the first test in docs/testing.md wins its game under Vitest', () => {
  const app = createApp(readPage('docs/testing.md'));
  const flag = '--no-experimental-webstorage';
  const env = process.allowedNodeEnvironmentFlags.has(flag) ? `NODE_OPTIONS=${flag}` : '';
  const vitest = 'node node_modules/vitest/vitest.mjs run game.test.tsx --testTimeout=0';
  expect(run(`${env} ${vitest}`, app)).toContain('1 passed');
});
