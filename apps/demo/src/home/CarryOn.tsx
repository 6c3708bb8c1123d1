import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useLastUnfinished } from '../progress/bookmarks';
import { progressAt } from '../progress/games';
import { useHref } from '../site/address';
import { gameName } from '../stats/names';

/** Offers the game that a returning player left, other than the one on show. */
export function CarryOn({ shownKey }: { shownKey: string }): ReactElement | null {
  const t = useTranslations();
  const href = useHref();
  const left = useLastUnfinished(shownKey);
  const progress = left && progressAt(left.key);
  if (!progress) return null;
  return (
    <a className="button" href={href(left.address)}>
      {t('home.carryOn', { game: gameName(left.key, progress, t) })}
    </a>
  );
}
