import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { en } from '@games/react/locales/en';
import { test } from '@playwright/test';
import { writeServiceWorker } from '../scripts/service-worker.js';
import { copy, COPY_BASE_PATH, demo } from './copies';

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

function addPseudoLanguage() {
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

// Beside the demo, so as not to touch the export that other tests are reading.
test('the site builds under a base path, with a language added by its catalogues alone', async () => {
  test.setTimeout(600_000);
  rmSync(copy, { recursive: true, force: true });
  for (const part of ['src', 'public', 'next.config.js', 'package.json'])
    cpSync(`${demo}/${part}`, `${copy}/${part}`, { recursive: true });
  writeFileSync(
    `${copy}/tsconfig.json`,
    '{ "extends": "../tsconfig.json", "include": ["src", "next-env.d.ts"], "exclude": ["**/*.test.*", "**/testing"] }',
  );
  addPseudoLanguage();
  execSync(`"${demo}/node_modules/.bin/next" build`, {
    cwd: copy,
    env: { ...process.env, BASE_PATH: COPY_BASE_PATH, NEXT_TELEMETRY_DISABLED: '1' },
  });
  cpSync(`${copy}/out/404/index.html`, `${copy}/out/404.html`);
  cpSync(`${demo}/out/elements`, `${copy}/out/elements`, { recursive: true });
  await writeServiceWorker(`${copy}/out`);
});
