import { useEffect, type ReactElement } from 'react';
import { CHECK_NOTES_KEY, useCheckNotes } from '../play/use-mastermind-options';
import { LANGUAGE_KEY, useLanguage, useTranslate } from './language';
import { read, useStored, write } from './storage';
import { THEME_KEY } from './theme-script';

const asTheme = (stored: string | null): string =>
  stored === 'light' || stored === 'dark' ? stored : 'auto';

export function Settings(): ReactElement {
  const t = useTranslate();
  const language = useLanguage();
  const checkNotes = useCheckNotes();
  const theme = asTheme(useStored(THEME_KEY));

  useEffect(() => {
    // `theme` is still the server's while hydrating, and would undo the theme script.
    const chosen = asTheme(read(THEME_KEY));
    const root = document.documentElement;
    // Setting either, even to the same value, restyles the whole page.
    if (asTheme(root.dataset.theme ?? null) !== chosen) root.dataset.theme = chosen;
    if (root.lang !== language) root.lang = language;
  }, [theme, language]);

  return (
    <div className="fields">
      <label>
        {t('Theme', 'Tema')}
        <select value={theme} onChange={(event) => write(THEME_KEY, event.target.value)}>
          <option value="auto">{t('Automatic', 'Automático')}</option>
          <option value="light">{t('Light', 'Claro')}</option>
          <option value="dark">{t('Dark', 'Oscuro')}</option>
        </select>
      </label>
      <label>
        {t('Language', 'Idioma')}
        <select value={language} onChange={(event) => write(LANGUAGE_KEY, event.target.value)}>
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
          onChange={() => write(CHECK_NOTES_KEY, checkNotes ? 'off' : 'on')}
        />
        {t(
          'Warn me when a guess goes against my notes',
          'Avísame si un intento contradice mis notas',
        )}
      </label>
    </div>
  );
}
