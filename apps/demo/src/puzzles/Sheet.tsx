import { formatCode, presets } from '@games/core/mastermind';
import { useMemo, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { setQuery, useQuery } from '../site/address';
import { Title } from '../site/Title';
import { Clues } from './Clues';
import { dealSheet, nameNewSheet } from './deal-sheet';
import { stages, type Stage } from './stages';
import styles from './puzzles.module.css';

const stageAt = (number: string | null): Stage =>
  (stages[Number(number) - 1] ?? stages[1]) as Stage;

const openNewSheet = (number: string): void =>
  setQuery({ sheet: nameNewSheet(stageAt(number)), stage: number });

/** Six puzzles to print, with the answers on a second page. The address holds the sheet, so it can be printed again. */
export function Sheet(): ReactElement {
  const t = useTranslations();
  const query = useQuery();
  const seed = (query.get('sheet') ?? '').slice(0, 100);
  const stage = stageAt(query.get('stage'));
  const number = String(stages.indexOf(stage) + 1);
  const puzzles = useMemo(() => dealSheet(stage, seed), [stage, seed]);
  const sheetName = (
    <p className={styles.sheetName}>
      {t('puzzles.sheetName', { name: seed ? `${number}-${seed}` : number })}
    </p>
  );
  const { length, min, max } = { ...presets.password, ...stage.rules };
  return (
    <>
      <Title title={t('puzzles.sheetHeading')} />
      <div className="panel no-print">
        <div className="fields">
          <label className="full">
            {t('puzzles.stage')}
            <select value={number} onChange={({ target }) => openNewSheet(target.value)}>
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
          <button type="button" className="button" onClick={() => openNewSheet(number)}>
            {t('puzzles.sixOthers')}
          </button>
        </div>
      </div>
      <section className={`panel ${styles.paper}`}>
        <header>
          <h2>{t('puzzles.openTheLocks')}</h2>
          <p className={styles.nameLine}>{t('puzzles.nameLine')}</p>
          {sheetName}
        </header>
        <p>{t('puzzles.sheetRules', { length, min, max })}</p>
        <ol className={styles.locks}>
          {puzzles.map((puzzle, index) => (
            <li key={index}>
              <Clues position={puzzle} />
              <p className={styles.boxes} aria-hidden>
                {puzzle.secret.map((_, place) => (
                  <span key={place} />
                ))}
              </p>
            </li>
          ))}
        </ol>
      </section>
      <section className={`panel ${styles.paper} ${styles.answers}`}>
        <header>
          <h2>{t('puzzles.answers')}</h2>
          {sheetName}
        </header>
        <ol>
          {puzzles.map(({ secret, rules }, index) => (
            <li key={index}>{formatCode(secret, rules)}</li>
          ))}
        </ol>
      </section>
    </>
  );
}
