import { useEffect, type ReactElement } from 'react';
import { useCheckNotes } from '../play/use-mastermind-options';
import { useLanguage, useTranslate } from './language';
import { read, useStored, write } from '../progress/storage';
import { SETTING_KEYS } from '../progress/records';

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
  const t = useTranslate();
  const language = useLanguage();
  const checkNotes = useCheckNotes();
  const theme = asTheme(useStored(SETTING_KEYS.theme));

  useEffect(() => {
    // `theme` is still the server's while hydrating, and would undo the theme script.
    const chosen = asTheme(read(SETTING_KEYS.theme));
    const root = document.documentElement;
    // Setting either, even to the same value, restyles the whole page.
    if (asTheme(root.dataset.theme ?? null) !== chosen) root.dataset.theme = chosen;
    if (root.lang !== language) root.lang = language;
    colourBrowserBar(chosen);
  }, [theme, language]);

  return (
    <div className="fields">
      <label>
        {t('Theme', 'Tema')}
        <select value={theme} onChange={(event) => write(SETTING_KEYS.theme, event.target.value)}>
          <option value="auto">{t('Automatic', 'Automático')}</option>
          <option value="light">{t('Light', 'Claro')}</option>
          <option value="dark">{t('Dark', 'Oscuro')}</option>
        </select>
      </label>
      <label>
        {t('Language', 'Idioma')}
        <select
          value={language}
          onChange={(event) => write(SETTING_KEYS.language, event.target.value)}
        >
          <option value="en" lang="en">
            English
          </option>
          <option value="es" lang="es">
            Español
          </option>
        </select>
      </label>
      <label className="check">
        <input
          type="checkbox"
          checked={checkNotes}
          onChange={() => write(SETTING_KEYS.checkNotes, checkNotes ? 'off' : 'on')}
        />
        {t(
          'Warn me when a guess goes against my notes',
          'Avísame si un intento contradice mis notas',
        )}
      </label>
    </div>
  );
}
