import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { attempt, emptyProject, repository, run } from './shell';

test.describe.configure({ mode: 'parallel', timeout: 900_000 });

const gitUrl = `git+${pathToFileURL(repository)}`;

function expectBothFormatsToRender(folder) {
  const render = `console.log(server.renderToString(react.createElement(games.Mastermind, { messages: es.mastermindEs })))`;
  const modules = {
    server: 'react-dom/server',
    react: 'react',
    games: '@games/react',
    es: '@games/react/locales/es',
  };
  const lines = (load) =>
    Object.entries(modules)
      .map(([name, from]) => load(name, from))
      .join('\n');
  writeFileSync(
    `${folder}/a.mjs`,
    `${lines((name, from) => `import * as ${name} from '${from}';`)}\n${render}`,
  );
  writeFileSync(
    `${folder}/a.cjs`,
    `${lines((name, from) => `const ${name} = require('${from}');`)}\nrequire.resolve('@games/react/styles.css');\n${render}`,
  );
  for (const file of ['a.mjs', 'a.cjs'])
    expect(run(`node ${file}`, folder)).toContain('10 intentos restantes.');
}

/** How attw checks each package's types. A stylesheet has none, and the elements are ESM only. */
const TYPE_CHECKS = {
  core: '',
  react: '--exclude-entrypoints styles.css styles.layer.css',
  elements: '--profile esm-only',
};

for (const [name, flags] of Object.entries(TYPE_CHECKS)) {
  const tarball = () => `"${process.env.PACKED_FOLDER}/${name}.tgz"`;
  const read = (file) => run(`tar -xzOf ${tarball()} package/${file}`, repository);

  test(`@games/${name} is clean under publint and attw`, () => {
    expect(run(`pnpm exec publint run --strict ${tarball()}`, repository)).toContain('All good');
    const { status, output } = attempt(`pnpm exec attw ${tarball()} ${flags}`, repository);
    expect(status, output).toBe(0);
    // attw also passes a package that has no types at all.
    expect(output).toMatch(/bundler.*🟢/);
  });

  test(`@games/${name} ships its own README, the licence, and a changelog for its version`, () => {
    const { version, license } = JSON.parse(read('package.json'));
    expect(read('README.md').split('\n')[0]).toBe(`# @games/${name}`);
    expect(read('LICENSE')).toBe(readFileSync(`${repository}/LICENSE`, 'utf8'));
    expect(read('LICENSE')).toContain(`${license} License`);
    expect(read('CHANGELOG.md').split('\n')[0]).toBe(`# @games/${name}`);
    expect(/^## (.*)/m.exec(read('CHANGELOG.md'))[1]).toBe(version);
  });
}

test('@games/react is a client module that never looks up @games/core', () => {
  const app = `${process.env.PACKED_FOLDER}/vite`;
  expectBothFormatsToRender(app);
  expect(readFileSync(`${app}/package-lock.json`, 'utf8')).not.toContain('@games/core');
  for (const file of ['index.js', 'index.cjs']) {
    expect(
      readFileSync(`${app}/node_modules/@games/react/dist/${file}`, 'utf8').slice(0, 40),
    ).toContain('"use client"');
  }
});

test('@games/core works alone in Node', () => {
  const folder = emptyProject('core-alone');
  run('npm install --no-audit ../core.tgz', folder);
  const deal = "m.createGame({ seed: '1' }).secret.length";
  expect(run(`node -p "const m = require('@games/core/mastermind'); ${deal}"`, folder)).toContain(
    '5',
  );
  expect(
    run(
      `node -e "import('@games/core').then(({ mastermind: m }) => console.log(${deal}))"`,
      folder,
    ),
  ).toContain('5');
});

test('npm installs from git', () => {
  const folder = emptyProject('npm-git');
  run(`npm install --no-audit "@games/react@${gitUrl}" react react-dom`, folder);
  expectBothFormatsToRender(folder);
  expect(existsSync(`${folder}/node_modules/@games/react/packages/react/CHANGELOG.md`)).toBe(true);
});

test('pnpm installs from git, once its build is allowed', () => {
  const folder = emptyProject('pnpm-git');
  // A shared store would hand back an earlier build of this commit, without asking or building.
  const add = `pnpm add --store-dir .store "${gitUrl}#path:/packages/react" react react-dom`;
  const [, key] = /^\s+(?:- )?"?(@games\/react[^"\s]*?)"?(?:: true)?$/m.exec(
    attempt(add, folder).output,
  );
  writeFileSync(`${folder}/pnpm-workspace.yaml`, `allowBuilds:\n  "${key}": true\n`);
  run(add, folder);
  expectBothFormatsToRender(folder);
});
