import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useUnfinishedAddress } from '../progress/bookmarks';
import { useHref } from '../site/address';
import { doorAt, PLACES } from '../site/map';
import { GAME_NAMES } from '../site/Segments';

/** Offers the game that a returning player left. */
export function CarryOn(): ReactElement | null {
  const t = useTranslations();
  const href = useHref();
  const address = useUnfinishedAddress();

  function nameAt(place: string): string | undefined {
    const [path, search] = place.split('?');
    if (path === PLACES.daily)
      return `${t('common.daily')} #${new URLSearchParams(search).get('day')}`;
    const door = doorAt(place);
    // "Play" and "Classic" say little away from their game's name.
    if (door === 'play') return GAME_NAMES.mastermind;
    if (door === 'classic') return GAME_NAMES['bug-buster'];
    return door && t(`doors.${door}.name`);
  }

  const game = address && nameAt(address);
  if (!game) return null;
  return (
    <a className="button" href={href(address)}>
      {t('home.carryOn', { game })}
    </a>
  );
}
