import { useEffect, type ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { LANGUAGES } from '../languages/catalogue';
import { useCheckNotes } from '../play/use-mastermind-options';
import { chooseSetting, readSetting, useSetting } from '../progress/settings';
import { Checkbox } from './Checkbox';
import { currentPath, pageAt } from './address';

function chooseLanguage(tag: string): void {
  chooseSetting('language', tag);
  location.replace(pageAt(currentPath(), tag) + location.search);
}

const asTheme = (stored: string | null): string =>
  stored === 'light' || stored === 'dark' ? stored : 'auto';

/** The page has a colour for each scheme, light first. A chosen theme turns one on and the other off. */
function colourBrowserBar(theme: string): void {
  document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]').forEach((meta, index) => {
    const scheme = index === 0 ? 'light' : 'dark';
    const chosen = theme === scheme ? 'all' : 'not all';
    meta.media = theme === 'auto' ? `(prefers-color-scheme: ${scheme})` : chosen;
  });
}

export function Settings(): ReactElement {
  const t = useTranslations();
  const language = useLocale();
  const direction = t('language.direction');
  const checkNotes = useCheckNotes();
  const theme = asTheme(useSetting('theme'));

  useEffect(() => {
    // `theme` is still the server's while hydrating, and would undo the first paint’s script.
    const chosen = asTheme(readSetting('theme'));
    const root = document.documentElement;
    // Setting either, even to the same value, restyles the whole page.
    if (asTheme(root.dataset.theme ?? null) !== chosen) root.dataset.theme = chosen;
    if (root.lang !== language) Object.assign(root, { lang: language, dir: direction });
    colourBrowserBar(chosen);
  }, [theme, language, direction]);

  return (
    <div className="fields">
      <label>
        {t('site.theme')}
        <select value={theme} onChange={(event) => chooseSetting('theme', event.target.value)}>
          <option value="auto">{t('site.automatic')}</option>
          <option value="light">{t('common.light')}</option>
          <option value="dark">{t('common.dark')}</option>
        </select>
      </label>
      <label>
        {t('site.language')}
        <select value={language} onChange={(event) => chooseLanguage(event.target.value)}>
          {Object.entries(LANGUAGES).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Checkbox
        label={t('site.checkNotes')}
        checked={checkNotes}
        onChange={() => chooseSetting('checkNotes', checkNotes ? 'off' : 'on')}
      />
    </div>
  );
}
