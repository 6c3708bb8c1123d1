import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { attempt, repository, run } from './shell';

/** The released samples that break on purpose: the compiler's error, and words of the upgrade step. */
const BROKEN = [
  {
    sample: 'docs/core.2.ts',
    error: 'TS2554: Expected 2 arguments, but got 1.',
    changelog: '@games/core',
    step: "dailySeed(day, 'Your text')",
  },
];

const folder = () => `${process.env.PACKED_FOLDER}/released`;

test.beforeAll(() => {
  cpSync(`${repository}/examples`, `${folder()}/examples`, { recursive: true });
  run('npm install --no-audit --no-fund --ignore-scripts ../core.tgz ../react.tgz', folder());
});

test("release 912cc3a's samples compile with library checks on, but for those broken on purpose", () => {
  const { output } = attempt('npx tsc --pretty false', folder());
  const errors = output.replace(/\(\d+,\d+\): error/g, '').match(/^\S.*/gm) ?? [];
  expect(errors.sort()).toEqual(BROKEN.map(({ sample, error }) => `${sample} ${error}`).sort());
});

test('every optional prop takes undefined under exactOptionalPropertyTypes', () => {
  expect(attempt('npx tsc --pretty false -p tsconfig.exact.json', folder()).output).toBe('');
});

for (const { sample, changelog, step } of BROKEN) {
  test(`the changelog of ${changelog} says how to upgrade ${sample}`, () => {
    const text = readFileSync(`${folder()}/node_modules/${changelog}/CHANGELOG.md`, 'utf8');
    const [sinceRelease] = text.split('\n## 0.1.0\n');
    expect(sinceRelease).toContain(step);
  });
}
