import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useOtherGames } from '../progress/other-games';
import { useHref } from '../site/address';
import { gameName } from './names';

export function OtherGames(): ReactElement | null {
  const t = useTranslations();
  const href = useHref();
  const games = useOtherGames();
  if (!games.length) return null;
  return (
    <section className="panel">
      <h2>{t('stats.otherGames')}</h2>
      {games.map(({ key, board, address }) => (
        <a key={key} className="button" href={href(address)}>
          {t('stats.otherGame', { game: gameName(key, board, t), moves: board.moves })}
        </a>
      ))}
    </section>
  );
}
