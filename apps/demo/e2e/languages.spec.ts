import { button, expect, guess, open, PAGES, status, test, vault } from './helpers';

test('each page is exported in Spanish, and names its other languages', async ({ request }) => {
  for (const path of PAGES.filter((page) => !/\?|nowhere|embed/.test(page))) {
    const [english, spanish] = await Promise.all(
      [`/${path}`, `/es/${path}`].map(async (address) => (await request.get(address)).text()),
    );
    expect(english).toContain('<html lang="en"');
    expect(spanish).toContain('<html lang="es"');
    const description = (html) => /name="description" content="([^"]+)/.exec(html)[1];
    expect(description(spanish)).not.toBe(description(english));
    for (const html of [english, spanish])
      for (const [tag, prefix] of [
        ['en', ''],
        ['es', '/es'],
        ['x-default', ''],
      ])
        expect(html).toContain(`hrefLang="${tag}" href="http://localhost:3000${prefix}/${path}"`);
  }
});

test('a stored choice takes a released address to its Spanish page, and English leads back', async ({
  page,
}) => {
  await open(page, '/mastermind/?seed=a');
  await guess(page, '11111');
  await page.evaluate(() => localStorage.setItem('games:language', 'es'));
  await page.goto('/mastermind/?seed=a', { waitUntil: 'commit' });
  await page.waitForURL('/es/mastermind/?seed=a');
  await expect(status(vault(page))).toContainText('9 intentos restantes');
  await expect(page.getByRole('link', { name: 'Hoy' })).toHaveAttribute('href', '/es/daily/');
  await button(page, 'Menú').click();
  await page.getByLabel('Idioma').selectOption('en');
  await page.waitForURL('/mastermind/?seed=a');
  await expect(status(vault(page))).toContainText('9 guesses remaining');
});

test('before the scripts run, nothing false is painted', async ({ page }) => {
  await page.route('**/_next/**/*.js', (route) => route.abort());
  const painted = async (path) => {
    await page.goto(path);
    return page.evaluate(() => document.querySelector('main').innerText);
  };
  for (const path of ['/', '/mastermind/'])
    expect(await painted(path)).toContain('10 guesses remaining');
  expect(await painted('/es/mastermind/')).toContain('10 intentos restantes');
  for (const path of ['/challenge/?c=1-a', '/mastermind/?preset=classic', '/es/nada/'])
    expect(await painted(path)).toBe('');
  await page.evaluate(() => localStorage.setItem('games:result:a', '{}'));
  for (const path of ['/stats/', '/mastermind/']) expect(await painted(path)).toBe('');
});
