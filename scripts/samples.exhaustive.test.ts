import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { pages } from './doc-pages';

const read = (file) => readFileSync(file, 'utf8');

test('every code sample compiles', () => {
  const samples = new Map(
    pages.flatMap((page) =>
      [...read(page).matchAll(/```tsx?\n(.*?)```/gs)].map(([, code], index) => [
        resolve(`examples/${page.replaceAll('/', '-')}.${index + 1}.tsx`).replaceAll('\\', '/'),
        `${code}\nexport {};`,
      ]),
    ),
  );
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => samples.get(file) ?? ts.sys.readFile(file);
  const ambient = fileNames.filter((file) => file.endsWith('.d.ts'));
  const program = ts.createProgram([...samples.keys(), ...ambient], options, host);
  // `pnpm typecheck` checks the source that they import.
  const diagnostics = [...samples.keys()].flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  expect(samples.size).toBeGreaterThan(8);
  expect(ts.formatDiagnostics(diagnostics, host)).toBe('');
});
