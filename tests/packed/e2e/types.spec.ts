import { expect, test } from '@playwright/test';
import { attempt, run } from './shell';

const folder = () => `${process.env.PACKED_FOLDER}/released`;

test.beforeAll(() => {
  run('npm install --no-audit --no-fund --ignore-scripts ../core.tgz ../react.tgz', folder());
});

test('programs written against releases bf9c177 and f112e6f compile, with library checks on', () => {
  expect(attempt('npx tsc', folder())).toEqual({ status: 0, output: '' });
});
