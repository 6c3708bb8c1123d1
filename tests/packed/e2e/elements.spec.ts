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

test('Vue binds objects, text and events, and fills the ending', async ({ page }) => {
  await page.goto(`${process.env.ELEMENTS_URL}vue.html`);
  await expect(page.getByText('504 codes left')).toBeVisible();
  await enter(page, '123');
  await expect(page.getByText('Open sesame')).toBeVisible();
  await expect(page.getByText('The door is won.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Yes' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Next door' }).click();
  await expect(page.getByText('3,024 codes left')).toBeVisible();
});

test('a page’s hostile text styles change no pixel of a game', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${process.env.ELEMENTS_URL}hostile.html`);
  await enter(page, '12345');
  await expect(page.getByRole('status')).toContainText('9 guesses remaining');
  const picture = () => page.locator('[data-game]').screenshot({ animations: 'disabled' });
  const plain = await picture();
  await page.locator('main').evaluate((main) => main.classList.add('hostile'));
  expect((await picture()).equals(plain)).toBe(true);
});

test('the package’s manifest lists each tag with the attributes that it watches', async ({
  page,
}) => {
  const read = (file) =>
    JSON.parse(readFileSync(`${app()}/node_modules/@games/elements/${file}`, 'utf8'));
  const { declarations } = read(read('package.json').customElements).modules[0];
  await page.goto(process.env.ELEMENTS_URL);
  expect(declarations).toHaveLength(4);
  for (const { tagName, attributes } of declarations)
    expect(attributes.map(({ name }) => name)).toEqual(
      await page.evaluate((tag) => customElements.get(tag).observedAttributes, tagName),
    );
});
