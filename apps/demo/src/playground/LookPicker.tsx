import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useIsDark } from '../site/use-is-dark';
import type { Look } from './setup';

/** Black or white, whichever reads better on a `#rrggbb` colour. */
function textOn(colour: string): string {
  const channel = (at: number): number => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) > 0.18 ? '#000' : '#fff';
}

export function LookPicker({
  look,
  onChange,
}: {
  look: Look;
  onChange: (look: Look) => void;
}): ReactElement {
  const t = useTranslations();
  const pageIsDark = useIsDark();
  const isDark = look.theme ? look.theme === 'dark' : pageIsDark;
  const set = (tokens: Look['tokens']): void =>
    onChange({ ...look, tokens: { ...look.tokens, ...tokens } });
  const colour = (name: string, label: string, initial: string): ReactElement => (
    <label>
      {label}
      <input
        type="color"
        value={look.tokens[`--games-${name}`] ?? initial}
        onChange={({ target }) =>
          set({ [`--games-${name}`]: target.value, [`--games-on-${name}`]: textOn(target.value) })
        }
      />
    </label>
  );
  return (
    <div className="fields">
      <label>
        {t('playground.gameTheme')}
        <select
          value={look.theme ?? ''}
          onChange={({ target }) => onChange({ ...look, theme: target.value || undefined })}
        >
          <option value="">{t('playground.asThePage')}</option>
          <option value="light">{t('common.light')}</option>
          <option value="dark">{t('common.dark')}</option>
        </select>
      </label>
      <label>
        {t('playground.corners')}
        <input
          type="range"
          min={0}
          max={28}
          value={parseInt(look.tokens['--games-radius'] ?? '14')}
          onChange={({ target }) => set({ '--games-radius': `${target.value}px` })}
        />
      </label>
      {colour('accent', t('playground.accent'), isDark ? '#5fd3c2' : '#0c6b62')}
      {colour('wood', t('playground.wood'), isDark ? '#60432b' : '#7d4f27')}
      <label className="check">
        <input
          type="checkbox"
          checked={look.coach}
          onChange={({ target }) => onChange({ ...look, coach: target.checked })}
        />
        {t('playground.coach')}
      </label>
    </div>
  );
}
