import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useUnfinishedAddress } from '../progress/bookmarks';
import { useHref } from '../site/address';
import { modeAt } from '../site/map';

/** Offers the game that a returning player left, unless it is on this page already. */
export function CarryOn({ shownKeys }: { shownKeys: readonly string[] }): ReactElement | null {
  const t = useTranslations();
  const href = useHref();
  const address = useUnfinishedAddress(shownKeys);
  const mode = address && modeAt(address);
  if (!mode) return null;
  const day = new URLSearchParams(address.split('?')[1]).get('day');
  const game = mode === 'daily' ? `${t('common.daily')} #${day}` : t(`modes.${mode}.name`);
  return (
    <a className="button primary" href={href(address)}>
      {t('home.carryOn', { game })}
    </a>
  );
}
