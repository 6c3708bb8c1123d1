import { limits } from '@games/core/mastermind';
import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { Checkbox } from '../site/Checkbox';
import { MOST_ROWS, rowsFrom, type RiddleRow } from './read-riddle';
import type { Showing } from './RiddleLock';
import { RiddlePaste } from './RiddlePaste';
import styles from './puzzles.module.css';

export type Draft = { rows: RiddleRow[]; repeats: boolean };

const BLANK: RiddleRow = { text: '', exact: 0, misplaced: 0 };
const LEAST_ROWS = 5;

/** The riddle that goes round the internet. */
const EXAMPLE = '682.1.0_614.0.1_206.0.2_738.0.0_780.0.1';

export const withBlanks = (rows: readonly RiddleRow[]): RiddleRow[] =>
  Array.from({ length: Math.max(LEAST_ROWS, rows.length) }, (_, index) => rows[index] ?? BLANK);

type Props = { draft: Draft; onChange: (draft: Draft, showing?: Showing) => void };

export function RiddleForm({ draft, onChange }: Props): ReactElement {
  const t = useTranslations();
  const { rows, repeats } = draft;
  const [wantsLetters, setWantsLetters] = useState(false);
  const hasLetters = wantsLetters || rows.some(({ text }) => /\p{L}/u.test(text));

  const change = (index: number, changes: Partial<RiddleRow>): void =>
    onChange({
      ...draft,
      rows: rows.map((row, other) => (other === index ? { ...row, ...changes } : row)),
    });

  // Blank rows go to the end, so that the board's row numbers are those on the form.
  const open = (showing: Showing): void =>
    onChange({ ...draft, rows: withBlanks(rows.filter(({ text }) => text.trim())) }, showing);

  const count = (index: number, field: 'exact' | 'misplaced', label: string): ReactElement => (
    <label>
      {label}
      <select
        value={rows[index]?.[field]}
        onChange={({ target }) => change(index, { [field]: Number(target.value) })}
      >
        {Array.from({ length: limits.length.max + 1 }, (_, value) => (
          <option key={value}>{value}</option>
        ))}
      </select>
    </label>
  );

  return (
    <form
      className={`panel ${styles.riddleForm}`}
      onSubmit={(event) => {
        event.preventDefault();
        open('solve');
      }}
    >
      <RiddlePaste
        rows={rows}
        onRows={(pasted) => onChange({ ...draft, rows: withBlanks(pasted) })}
      />
      {rows.map(({ text }, index) => (
        <div
          key={index}
          className={`fields ${styles.riddleRow}`}
          role="group"
          aria-label={`${t('puzzles.row')} ${index + 1}`}
        >
          <label>
            {`${t('puzzles.row')} ${index + 1}`}
            <input
              autoComplete="off"
              inputMode={hasLetters ? 'text' : 'numeric'}
              value={text}
              onChange={({ target }) => change(index, { text: target.value })}
            />
          </label>
          {count(index, 'exact', t('puzzles.wellPlaced'))}
          {count(index, 'misplaced', t('puzzles.wrongPlace'))}
        </div>
      ))}
      <div className="fields">
        <Checkbox
          label={t('riddle.letters')}
          checked={hasLetters}
          onChange={() => setWantsLetters(!hasLetters)}
        />
        <Checkbox
          label={t('puzzles.mayRepeat')}
          checked={repeats}
          onChange={() => onChange({ ...draft, repeats: !repeats })}
        />
      </div>
      <div className="row">
        <button className="button primary">{t('puzzles.solveIt')}</button>
        <button type="button" className="button" onClick={() => open('play')}>
          {t('riddle.play')}
        </button>
        {rows.length < MOST_ROWS && (
          <button
            type="button"
            className="button"
            onClick={() => onChange({ ...draft, rows: [...rows, BLANK] })}
          >
            {t('puzzles.addARow')}
          </button>
        )}
        {rows.every(({ text }) => !text) && (
          <button
            type="button"
            className="button"
            onClick={() => onChange({ ...draft, rows: rowsFrom(EXAMPLE) }, 'solve')}
          >
            {t('puzzles.tryAnExample')}
          </button>
        )}
      </div>
    </form>
  );
}
