import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref } from './address';
import { Dropdown } from './Dropdown';
import { doorsOf, GAMES, PLACES, type Door, type Place } from './map';
import { GAME_NAMES } from './Segments';
import { Settings } from './Settings';

export function Menu({ here, door }: { here: string; door?: Door }): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const link = (name: string, path: string, isCurrent: boolean): ReactElement => (
    <a key={path} href={href(path)} aria-current={isCurrent ? 'page' : undefined}>
      {name}
    </a>
  );
  const places = (...all: Place[]): ReactElement[] =>
    all.map((place) => link(t(`places.${place}`), PLACES[place], PLACES[place] === here));
  return (
    <>
      <button type="button" popoverTarget="menu" aria-label={t('site.menu')}>
        <svg viewBox="0 0 24 24" width={24} height={24} aria-hidden>
          <path d="M4 6.5h16M4 12h16M4 17.5h16" />
        </svg>
      </button>
      <Dropdown id="menu">
        <nav aria-label={t('site.waysToPlay')}>
          {GAMES.map((game) => (
            <div key={game} className="links" role="group" aria-labelledby={`menu-${game}`}>
              <b id={`menu-${game}`}>{GAME_NAMES[game]}</b>
              {doorsOf(game).map(([own, path]) => link(t(`doors.${own}`), path, own === door))}
            </div>
          ))}
        </nav>
        <div>
          <nav className="links" aria-label={t('site.otherPages')}>
            {places('daily', 'calendar', 'home', 'stats', 'playground', 'storybook')}
          </nav>
          <Settings />
        </div>
      </Dropdown>
    </>
  );
}
