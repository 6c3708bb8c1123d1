import { randomSeed } from '@games/core';
import { formatCode } from '@games/core/mastermind';
import { createPuzzle } from '@games/core/puzzle';
import { useMemo, type ReactElement } from 'react';
import { setQuery, useQuery } from '../site/address';
import { useTranslate } from '../site/language';
import { Clues } from './Clues';
import { stages, type Stage } from './stages';

const PUZZLES_A_SHEET = 6;

/** Six puzzles to print, with the answers on a second page. The address holds the sheet, so it can be printed again. */
export function Sheet(): ReactElement {
  const t = useTranslate();
  const query = useQuery();
  const seed = (query.get('sheet') ?? '').slice(0, 100);
  const stage = (stages[Number(query.get('stage')) - 1] ?? stages[1]) as Stage;
  const number = String(stages.indexOf(stage) + 1);
  const puzzles = useMemo(
    () =>
      Array.from({ length: PUZZLES_A_SHEET }, (_, index) =>
        createPuzzle({ ...stage, seed: `sheet ${seed} ${index}` }),
      ).flatMap((made) => (made.ok ? [made.value] : [])),
    [stage, seed],
  );
  const { length, min, max } = puzzles[0]?.rules ?? {};
  return (
    <>
      <div className="title no-print">
        <h1>{t('A sheet to print', 'Una hoja para imprimir')}</h1>
      </div>
      <div className="panel no-print">
        <div className="fields">
          <label className="full">
            {t('Stage', 'Etapa')}
            <select
              value={number}
              onChange={({ target }) => setQuery({ sheet: seed, stage: target.value })}
            >
              {stages.map(({ name }, index) => (
                <option key={index} value={index + 1}>{`${index + 1}. ${t(...name)}`}</option>
              ))}
            </select>
          </label>
        </div>
        <div className="row">
          <button type="button" className="button primary" onClick={() => print()}>
            {t('Print', 'Imprimir')}
          </button>
          <button
            type="button"
            className="button"
            onClick={() => setQuery({ sheet: randomSeed().slice(-5), stage: number })}
          >
            {t('Six others', 'Otros seis')}
          </button>
        </div>
      </div>
      <section className="panel paper">
        <h2>{t('Open the locks', 'Abre los candados')}</h2>
        <p>
          {t(
            `Each code is ${length} different digits from ${min} to ${max}. Each row shows a guess, how many of its digits are in the code, and how many of those are in the right place.`,
            `Cada clave tiene ${length} cifras distintas del ${min} al ${max}. Cada fila muestra un intento, cuántas de sus cifras están en la clave y cuántas de ellas están en su sitio.`,
          )}
        </p>
        <ol className="locks">
          {puzzles.map((puzzle, index) => (
            <li key={index}>
              <Clues position={puzzle} />
              <p className="boxes" aria-hidden>
                {puzzle.secret.map((_, place) => (
                  <span key={place} />
                ))}
              </p>
            </li>
          ))}
        </ol>
      </section>
      <section className="panel paper answers">
        <h2>{t('Answers', 'Soluciones')}</h2>
        <ol>
          {puzzles.map(({ secret, rules }, index) => (
            <li key={index}>{formatCode(secret, rules)}</li>
          ))}
        </ol>
      </section>
    </>
  );
}
