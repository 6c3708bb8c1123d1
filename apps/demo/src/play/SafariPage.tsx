import { BugBusterSafari } from '@games/react';
import type { ReactElement } from 'react';
import { recordSafari } from '../progress/results';
import { href, setQuery, useQuery } from '../site/address';
import { useGameMessages, useTranslate } from '../site/language';
import { Segments } from '../site/Segments';
import { LinkProblem, useSeed } from './link';
import { backToBoard } from './PlayPage';

export function SafariPage(): ReactElement {
  const t = useTranslate();
  const query = useQuery();
  const { seed, seedProblem } = useSeed();
  const coach = query.get('coach') === 'on' ? 'on' : 'off';
  const steps = t(
    [
      'Five bugs come, each of a different species and worth 100 points.',
      'Watch another hop for 10 points, or swat the cell where it will land. A miss costs 60.',
      'Match the trail to the field guide, and press a species to cross it off.',
      'With nothing left, the bug gets away. Catch three to win.',
    ],
    [
      'Salen cinco bichos, cada uno de una especie y con 100 puntos.',
      'Mira otro salto por 10 puntos, o golpea la casilla donde vaya a caer. Fallar cuesta 60.',
      'Compara el rastro con la guía de campo, y pulsa una especie para tacharla.',
      'Cuando no queda nada, el bicho se escapa. Caza tres para ganar.',
    ],
  );
  return (
    <>
      <div className="title">
        <h1 tabIndex={-1} style={{ outline: 'none' }}>
          Safari
        </h1>
        <a href="#rules">{t('How to play', 'Cómo se juega')}</a>
      </div>
      <LinkProblem problem={seedProblem} />
      <BugBusterSafari
        seed={seed}
        storageKey={`games:play:safari:${seed === undefined ? 'safari' : 'seeded'}`}
        coach={coach === 'on'}
        allowGiveUp
        messages={useGameMessages().bugBuster}
        onFinish={recordSafari}
      />
      <section className="panel spaced" id="rules">
        <h2>{t('How to play', 'Cómo se juega')}</h2>
        <ol>
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <Segments
          label={t('Coach', 'Entrenador')}
          options={{ off: t('On my own', 'Sin ayuda'), on: t('With the coach', 'Con entrenador') }}
          value={coach}
          onChange={(next) => {
            setQuery({ ...Object.fromEntries(query), coach: next });
            backToBoard();
          }}
        />
        <a href={href('/garden/')}>
          {t(
            'Learn the habits in the garden’s ten levels',
            'Aprende las costumbres en los diez niveles del huerto',
          )}
        </a>
      </section>
    </>
  );
}
