import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { href, useQuery } from '../site/address';
import { useTranslate } from '../site/language';
import { Ladder } from './Ladder';

// These two run the solver on the page itself, so they load only when asked for.
const Sheet = dynamic(() => import('./Sheet').then((module) => module.Sheet));
const Riddle = dynamic(() => import('./Riddle').then((module) => module.Riddle));

export function PuzzlesPage(): ReactElement {
  const t = useTranslate();
  const query = useQuery();
  const shown = ['sheet', 'riddle'].find((name) => query.has(name)) ?? '';
  const others: Record<string, string> = {
    '': t('Play the puzzles', 'Jugar a los candados'),
    sheet: t('Print a sheet of six', 'Imprimir una hoja de seis'),
    riddle: t('Solve a riddle from elsewhere', 'Resolver un acertijo de otro sitio'),
  };
  return (
    <>
      {shown === '' && <Ladder />}
      {shown === 'sheet' && <Sheet />}
      {shown === 'riddle' && <Riddle />}
      <nav className="row no-print" aria-label={t('More with puzzles', 'Más con los candados')}>
        {Object.entries(others).map(
          ([name, label]) =>
            name !== shown && (
              <a key={name} className="button" href={href(`/puzzles/${name && `?${name}`}`)}>
                {label}
              </a>
            ),
        )}
      </nav>
    </>
  );
}
