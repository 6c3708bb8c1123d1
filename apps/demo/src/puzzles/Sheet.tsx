import { randomSeed } from '@games/core';
import { formatCode, presets } from '@games/core/mastermind';
import { createPuzzle } from '@games/core/puzzle';
import { useMemo, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { setQuery, useQuery } from '../site/address';
import { Clues } from './Clues';
import { stages, type Stage } from './stages';

const PUZZLES_A_SHEET = 6;

/** Six puzzles to print, with the answers on a second page. The address holds the sheet, so it can be printed again. */
export function Sheet(): ReactElement {
  const t = useTranslations();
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
  const { length, min, max } = { ...presets.password, ...stage.rules };
  return (
    <>
      <div className="title no-print">
        <h1>{t('puzzles.sheetHeading')}</h1>
      </div>
      <div className="panel no-print">
        <div className="fields">
          <label className="full">
            {t('puzzles.stage')}
            <select
              value={number}
              onChange={({ target }) => setQuery({ sheet: seed, stage: target.value })}
            >
              {stages.map(({ id }, index) => (
                <option
                  key={index}
                  value={index + 1}
                >{`${index + 1}. ${t(`stages.${id}.name`)}`}</option>
              ))}
            </select>
          </label>
        </div>
        <div className="row">
          <button type="button" className="button primary" onClick={() => print()}>
            {t('puzzles.print')}
          </button>
          <button
            type="button"
            className="button"
            onClick={() => setQuery({ sheet: randomSeed().slice(-5), stage: number })}
          >
            {t('puzzles.sixOthers')}
          </button>
        </div>
      </div>
      <section className="panel paper">
        <h2>{t('puzzles.openTheLocks')}</h2>
        <p>{t('puzzles.sheetRules', { length, min, max })}</p>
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
        <h2>{t('puzzles.answers')}</h2>
        <ol>
          {puzzles.map(({ secret, rules }, index) => (
            <li key={index}>{formatCode(secret, rules)}</li>
          ))}
        </ol>
      </section>
    </>
  );
}
