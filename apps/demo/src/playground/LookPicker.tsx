import type { ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { useIsDark } from '../site/use-is-dark';
import { Checkbox } from '../site/Checkbox';
import { GAME_LANGUAGES } from './setup';
import type { FormProps } from './use-choices';

export function LookPicker({ values, change, plan: { setup } }: FormProps): ReactElement {
  const t = useTranslations();
  const languageNames = new Intl.DisplayNames(useLocale(), { type: 'language' });
  const pageIsDark = useIsDark();
  const isDark = setup.theme ? setup.theme === 'dark' : pageIsDark;
  const isPlain = setup.props.skin === 'plain';
  const woodsAccent = isDark ? '#5fd3c2' : '#0c6b62';
  const colour = (name: string, label: string, initial: string): ReactElement => (
    <label>
      {label}
      <input
        type="color"
        value={setup.tokens[`--games-${name}`] ?? initial}
        onChange={({ target }) => change({ [name]: target.value })}
      />
    </label>
  );
  return (
    <div className="fields">
      <label>
        {t('playground.gameLanguage')}
        <select value={setup.language} onChange={({ target }) => change({ lang: target.value })}>
          {GAME_LANGUAGES.map((tag) => (
            <option key={tag} value={tag}>
              {languageNames.of(tag)}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t('playground.skin')}
        <select
          value={isPlain ? 'plain' : ''}
          onChange={({ target }) => change({ skin: target.value })}
        >
          <option value="">{t('playground.boardGame')}</option>
          <option value="plain">{t('playground.plain')}</option>
        </select>
      </label>
      <label>
        {t('playground.gameTheme')}
        <select
          value={setup.theme ?? ''}
          onChange={({ target }) => change({ theme: target.value })}
        >
          <option value="">{t('playground.asThePage')}</option>
          <option value="light">{t('common.light')}</option>
          <option value="dark">{t('common.dark')}</option>
        </select>
      </label>
      {colour('accent', t('playground.accent'), isPlain ? '#4f46e5' : woodsAccent)}
      {!isPlain && colour('wood', t('playground.wood'), isDark ? '#60432b' : '#7d4f27')}
      <label>
        {t('playground.corners')}
        <input
          type="range"
          min={0}
          max={28}
          value={values.corners ?? (isPlain ? 10 : 14)}
          onChange={({ target }) => change({ corners: target.value })}
        />
      </label>
      <Checkbox
        label={t('playground.coach')}
        checked={!!(setup.props.coach ?? setup.game === 'puzzle')}
        onChange={(checked) => change({ coach: String(checked) })}
      />
    </div>
  );
}
