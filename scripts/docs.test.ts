import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');
const pages = [
  'README.md',
  'packages/core/README.md',
  'packages/react/README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

test('every code sample compiles', () => {
  const samples = new Map(
    pages.flatMap((page) =>
      [...read(page).matchAll(/```tsx?\n(.*?)```/gs)].map(([, code], index) => [
        resolve(`${page}.${index + 1}.tsx`).replaceAll('\\', '/'),
        `${code}\nexport {};`,
      ]),
    ),
  );
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => samples.get(file) ?? ts.sys.readFile(file);
  const ambient = fileNames.filter((file) => file.endsWith('.d.ts'));
  const program = ts.createProgram([...samples.keys(), ...ambient], options, host);
  expect(samples.size).toBeGreaterThan(8);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
});

test('the server recipe is the code that its test runs', () => {
  for (const file of ['server.ts', 'PrizeGame.tsx']) {
    expect(read('docs/server.md')).toContain(read(`examples/prize-game/${file}`));
  }
});

test.each(pages)('the links in %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) =>
    join(dirname(page), path),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
