import { readFileSync } from 'node:fs';
import { enter, expect, test } from '../../../apps/demo/e2e/helpers';
import { repository, run } from './shell';

const app = () => `${process.env.PACKED_FOLDER}/elements`;

test('an app with no React bundles @games/elements, and plays it with the coach', async ({
  page,
}) => {
  await page.goto(process.env.ELEMENTS_URL);
  await expect(page.getByText('3,120 codes left')).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await enter(page, '89734');
  await expect(page).toHaveTitle('won in 2');
  expect(readFileSync(`${app()}/package-lock.json`, 'utf8')).not.toMatch(/node_modules\/p?react/);
});

test('@games/elements is clean under publint, and a server can import it', () => {
  const tarball = `"${process.env.PACKED_FOLDER}/elements.tgz"`;
  expect(run(`pnpm exec publint run --strict ${tarball}`, repository)).toContain('All good');
  const load = `node -e "import('@games/elements').then(() => console.log('loaded'))"`;
  expect(run(load, app())).toContain('loaded');
});
