import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { en } from '@games/react/locales/en';
import { buildCopy, demo, serve } from './copies';
import {
  button,
  expect,
  expectNoSidewaysScroll,
  guess,
  open,
  PAGES,
  phone,
  status,
  test,
  vault,
} from './helpers';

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
  expect(await painted('/mastermind/')).toContain('10 guesses remaining');
  expect(await painted('/es/mastermind/')).toContain('10 intentos restantes');
  for (const path of ['/challenge/?c=1-a', '/mastermind/?preset=classic', '/es/nada/'])
    expect(await painted(path)).toBe('');
  await page.evaluate(() => localStorage.setItem('games:result:a', '{}'));
  for (const path of ['/stats/', '/mastermind/']) expect(await painted(path)).toBe('');
});

const ICU_OR_LETTER = /(?<=[,}] )(?:one|other|won|lost|anywhere) \{|\{\w+(?:, \w+)?[,}]|[a-z]/gi;

/** Hebrew letters, with each vowel doubled to make it about a third longer. ICU's own words stay. */
function toPseudo(part) {
  if (typeof part !== 'string')
    return Array.isArray(part)
      ? part.map(toPseudo)
      : Object.fromEntries(Object.entries(part).map(([key, text]) => [key, toPseudo(text)]));
  return part.replace(ICU_OR_LETTER, (found) =>
    found.length > 1
      ? found
      : String.fromCharCode(0x5d0 + parseInt(found, 36) - 10).repeat(
          /[aeiou]/i.test(found) ? 2 : 1,
        ),
  );
}

function addPseudoLanguage(copy) {
  const catalogues = `${copy}/src/languages/catalogues`;
  const site = toPseudo(JSON.parse(readFileSync(`${catalogues}/en.json`, 'utf8')));
  site.language.direction = 'rtl';
  writeFileSync(`${catalogues}/he.json`, JSON.stringify(site));

  const games = toPseudo(en);
  games.common.lang = 'he';
  const library = `${copy}/node_modules/@games/react`;
  for (const part of ['dist', 'package.json', 'node_modules'])
    cpSync(`${demo}/node_modules/@games/react/${part}`, `${library}/${part}`, { recursive: true });
  writeFileSync(`${library}/dist/locales/he.js`, `export const he = ${JSON.stringify(games)};`);
}

/** Whatever is cut off by the screen's edge, or holds more than fits it. */
const findSpills = (page) =>
  page.locator('h1, h2, h3, a, button, label, summary, dt, th').evaluateAll((all) =>
    all
      .filter((part) => {
        const { left, right, width } = part.getBoundingClientRect();
        const overflows = part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1;
        const isTextual = /\p{L}/u.test(part.innerText) && !part.matches('.games-row *');
        return width > 1 && isTextual && (overflows || left < -1 || right > innerWidth + 1);
      })
      .map((part) => part.outerHTML.slice(0, 120)),
  );

test('a long right-to-left language needs only its catalogues, and breaks no layout', async ({
  browser,
}) => {
  test.setTimeout(600_000);
  const copy = await buildCopy('pseudo', { change: addPseudoLanguage });
  const { url, stop } = await serve(`${copy}/out`);
  for (const options of [phone, {}]) {
    const page = await (
      await browser.newContext({ ...options, serviceWorkers: 'block' })
    ).newPage();
    for (const path of [...PAGES, 'daily/?puzzle=lock', 'daily/?puzzle=bug'].filter(
      (one) => one !== 'embed/',
    )) {
      await open(page, `${url}/he/${path}`);
      await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
      const words = await page.evaluate(() => {
        document.querySelectorAll('.snippet').forEach((code) => (code.hidden = true));
        return document.body.innerText.replace(/games|Mastermind|Bug Buster|English|Español/g, '');
      });
      expect.soft(words.match(/[a-z]{2,}/g), path).toBeNull();
      expect.soft(await findSpills(page), path).toEqual([]);
      await expectNoSidewaysScroll(page);
      for (const opener of await page.locator('[popovertarget]').all()) {
        await opener.press('Enter');
        expect.soft(await findSpills(page), path).toEqual([]);
      }
    }
  }
  stop();
  rmSync(copy, { recursive: true });
});
