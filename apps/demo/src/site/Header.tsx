import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref, useQuery } from './address';
import { doorAt, DOORS, PLACES } from './map';
import { Menu } from './Menu';
import { GAME_NAMES } from './Segments';

export function Header({ here }: { here: string }): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const door = doorAt(`${here}?${useQuery()}`);
  const link = (name: string, path: string, isCurrent = path === here): ReactElement => (
    <a href={href(path)} aria-current={isCurrent || undefined}>
      {name}
    </a>
  );
  const { mastermind, 'bug-buster': bugs } = DOORS;
  return (
    <header className="masthead">
      <nav aria-label={t('site.mainLinks')}>
        {link(t('site.today'), PLACES.daily)}
        {/* The home page shows both games. */}
        {here !== PLACES.home && (
          <>
            {link(GAME_NAMES.mastermind, mastermind.play, !!door && door in mastermind)}
            {link(GAME_NAMES['bug-buster'], bugs.classic, !!door && door in bugs)}
          </>
        )}
        {link(t('places.stats'), PLACES.stats)}
        {link(t('site.developers'), PLACES.playground)}
      </nav>
      <Menu here={here} door={door} />
    </header>
  );
}
