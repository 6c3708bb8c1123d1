import type { ReactElement } from 'react';
import { href } from './address';
import { useTranslate } from './language';
import { Settings } from './Settings';

export function Header({ here }: { here: string }): ReactElement {
  const t = useTranslate();
  const pages: Record<string, string> = {
    '/daily/': t('Daily', 'Diario'),
    '/mastermind/': 'Mastermind',
    '/puzzles/': t('Puzzles', 'Candados'),
    '/bug-buster/': 'Bug Buster',
    '/safari/': 'Safari',
    '/garden/': t('Garden', 'Huerto'),
    '/stats/': t('Statistics', 'Estadísticas'),
    '/solver/': t('Solver', 'Solucionador'),
    '/challenge/': t('Challenge', 'Reto'),
    '/playground/': t('Playground', 'Taller'),
    '/storybook/': 'Storybook',
  };
  const links = Object.entries(pages).map(([path, name]) => (
    <a key={path} href={href(path)} aria-current={path === here ? 'page' : undefined}>
      {name}
    </a>
  ));

  return (
    <header className="masthead">
      <a className="brand" href={href('/')}>
        <img src={href('/icon.svg')} alt="" width={28} height={28} />
        games
      </a>
      <nav aria-label={t('Main', 'Principal')}>{links.slice(0, 5)}</nav>
      <button type="button" popoverTarget="menu">
        {t('Menu', 'Menú')}
      </button>
      <div id="menu" popover="auto">
        <nav aria-label={t('All pages', 'Todas las páginas')}>{links}</nav>
        <Settings />
      </div>
    </header>
  );
}
