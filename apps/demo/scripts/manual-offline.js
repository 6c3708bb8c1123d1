import { readdirSync, readFileSync } from 'node:fs';

const CATALOGUES = new URL('../src/languages/catalogues/', import.meta.url);

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function partFor(file) {
  const tag = file.replace('.json', '');
  const { language, manualOffline } = JSON.parse(readFileSync(new URL(file, CATALOGUES), 'utf8'));
  return `<main lang="${tag}" dir="${language.direction}" hidden>
      <h1>${escaped(manualOffline.title)}</h1>
      <p>${escaped(manualOffline.advice)}</p>
      <p><a href="../${tag === 'en' ? '' : `${tag}/`}">${escaped(manualOffline.back)}</a></p>
    </main>`;
}

/**
 * What stands in for the manual with no network. The manual has one address for every language, so
 * this takes the language of the page that led to it, or else the player's choice.
 */
export const manualOfflinePage = () => `<!doctype html>
<html>
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    <meta name="robots" content="noindex" />
  </head>
  <body style="margin: 2em; font-family: system-ui, sans-serif">
    ${readdirSync(CATALOGUES).map(partFor).join('\n    ')}
    <script>
      const parts = [...document.querySelectorAll('main')];
      const partIn = (tag) => parts.find(({ lang }) => lang === tag);
      const ledHere = ({ lang }) => document.referrer.startsWith(new URL('../' + lang + '/', location));
      let chosen;
      try {
        chosen = localStorage.getItem('games:language');
      } catch {}
      const shown = parts.find(ledHere) ?? partIn(chosen) ?? partIn('en');
      shown.hidden = false;
      document.documentElement.lang = shown.lang;
      document.title = shown.querySelector('h1').textContent;
    </script>
  </body>
</html>
`;
