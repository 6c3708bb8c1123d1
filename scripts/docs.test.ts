import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { sectionsOf } from '../manual/blocks/sections';

const read = (file) => readFileSync(file, 'utf8');
const pages = [
  'README.md',
  'packages/core/README.md',
  'packages/react/README.md',
  'packages/elements/README.md',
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

const anchorsOf = (page) => sectionsOf(read(page)).map(({ anchor }) => anchor);

test.each(pages)('the links in %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
