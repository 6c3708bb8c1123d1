import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref, useQuery } from '../site/address';
import { Ladder } from './Ladder';

// Most visitors want neither, and the sheet runs the solver on the page itself.
const Sheet = dynamic(() => import('./Sheet').then((module) => module.Sheet));
const Riddle = dynamic(() => import('./Riddle').then((module) => module.Riddle));

export function PuzzlesPage(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const query = useQuery();
  const shown = ['sheet', 'riddle'].find((name) => query.has(name)) ?? '';
  const others: Record<string, string> = {
    '': t('puzzles.playThePuzzles'),
    sheet: t('puzzles.printSheet'),
    riddle: t('puzzles.solveRiddle'),
  };
  return (
    <>
      {shown === '' && <Ladder />}
      {shown === 'sheet' && <Sheet />}
      {shown === 'riddle' && <Riddle />}
      <nav className="row no-print" aria-label={t('puzzles.moreWithPuzzles')}>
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
