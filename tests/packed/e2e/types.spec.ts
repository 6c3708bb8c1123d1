import { expect, test } from '@playwright/test';
import { attempt, run } from './shell';

const folder = () => `${process.env.PACKED_FOLDER}/released`;

test.beforeAll(() => {
  run('npm install --no-audit --no-fund --ignore-scripts ../core.tgz ../react.tgz', folder());
});

test('a program written against the first release compiles, with library checks on', () => {
  expect(attempt('npx tsc', folder())).toEqual({ status: 0, output: '' });
});
