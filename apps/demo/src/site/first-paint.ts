import { PREFIXED_LANGUAGES } from '../languages/catalogue';
import { SETTING_KEYS } from '../progress/keys';
import { BASE_PATH } from './address';

/**
 * Runs before the first paint. The exported HTML is what a new visitor with no query sees, so for
 * anyone else the page is veiled until it is ready, or left for the same one in their language.
 */
export const FIRST_PAINT_SCRIPT = `{
  const root = document.documentElement;
  const base = ${JSON.stringify(BASE_PATH)};
  const prefixed = ${JSON.stringify(PREFIXED_LANGUAGES)};
  const path = location.pathname.slice(base.length);
  const inAddress = path.split('/')[1];
  if (location.search) Object.assign(root.dataset, { veiled: 'main', hasQuery: '' });
  if (prefixed.includes(inAddress) && inAddress !== root.lang) root.dataset.veiled = 'all';
  try {
    const theme = localStorage.getItem('${SETTING_KEYS.theme}');
    const language = localStorage.getItem('${SETTING_KEYS.language}');
    if (theme === 'light' || theme === 'dark') root.dataset.theme = theme;
    if (localStorage.length) root.dataset.veiled ??= 'main';
    if (prefixed.includes(language) && !prefixed.includes(inAddress)) {
      root.dataset.veiled = 'all';
      location.replace(base + '/' + language + path + location.search + location.hash);
    }
  } catch {}
}`;
