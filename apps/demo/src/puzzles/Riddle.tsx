import type { Result } from '@games/core';
import { formatCode, limits } from '@games/core/mastermind';
import { solvePuzzle } from '@games/core/puzzle';
import type { Position } from '@games/core/solver';
import { describeError } from '@games/react';
import { useMemo, useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useGameMessages } from '../languages/language';
import { Title } from '../site/Title';
import { readRiddle, type RiddleError, type RiddleRow } from './read-riddle';
import { Steps } from './Steps';

const BLANK: RiddleRow = { text: '', exact: 0, misplaced: 0 };
const MOST_ROWS = 12;

/** The riddle that goes round the internet. */
const EXAMPLE: RiddleRow[] = [
  { text: '682', exact: 1, misplaced: 0 },
  { text: '614', exact: 0, misplaced: 1 },
  { text: '206', exact: 0, misplaced: 2 },
  { text: '738', exact: 0, misplaced: 0 },
  { text: '780', exact: 0, misplaced: 1 },
];

function Unreadable({ row, error, rules }: RiddleError): ReactElement {
  const t = useTranslations();
  const messages = useGameMessages().mastermind;
  const { min, max } = limits.length;
  return (
    <p className="problem">
      {row
        ? `${t('puzzles.row')} ${row}: ${describeError(error, { rules, messages })}`
        : t('puzzles.firstRow', { min, max })}
    </p>
  );
}

function Solution({ position }: { position: Position }): ReactElement {
  const t = useTranslations();
  const messages = useGameMessages().mastermind;
  const { rules } = position;
  const solved = useMemo(() => solvePuzzle(position), [position]);
  const someFit = solved.ok || solved.error.code === 'several-codes';
  return (
    <>
      {solved.ok ? (
        <h2>{`${t('puzzles.theCodeIs')} ${formatCode(solved.value.secret, rules)}`}</h2>
      ) : (
        <p className="problem">{describeError(solved.error, { rules, messages })}</p>
      )}
      {someFit && <Steps position={position} />}
    </>
  );
}

export function Riddle(): ReactElement {
  const t = useTranslations();
  const [rows, setRows] = useState<RiddleRow[]>([BLANK, BLANK, BLANK, BLANK, BLANK]);
  const [repeats, setRepeats] = useState(false);
  const [entered, setEntered] = useState<Result<Position, RiddleError>>();

  function change(index: number, changes: Partial<RiddleRow>): void {
    setRows(rows.map((row, other) => (other === index ? { ...row, ...changes } : row)));
    setEntered(undefined);
  }

  // Blank rows go to the end, so that the steps' row numbers are those on the form.
  function solve(given: RiddleRow[]): void {
    const packed = given.toSorted((a, b) => Number(!a.text.trim()) - Number(!b.text.trim()));
    setRows(packed);
    setEntered(readRiddle(packed, repeats));
  }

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
    <>
      <Title title={t('puzzles.solveARiddle')} />
      <p className="strip">{t('puzzles.aboutRiddle')}</p>
      <div className="columns">
        <form
          className="panel"
          onSubmit={(event) => {
            event.preventDefault();
            solve(rows);
          }}
        >
          {rows.map(({ text }, index) => (
            <div
              key={index}
              className="fields riddle-row"
              role="group"
              aria-label={`${t('puzzles.row')} ${index + 1}`}
            >
              <label>
                {`${t('puzzles.row')} ${index + 1}`}
                <input
                  autoComplete="off"
                  value={text}
                  onChange={({ target }) => change(index, { text: target.value })}
                />
              </label>
              {count(index, 'exact', t('puzzles.wellPlaced'))}
              {count(index, 'misplaced', t('puzzles.wrongPlace'))}
            </div>
          ))}
          <div className="fields">
            <label className="check">
              <input
                type="checkbox"
                checked={repeats}
                onChange={() => {
                  setRepeats(!repeats);
                  setEntered(undefined);
                }}
              />
              {t('puzzles.mayRepeat')}
            </label>
          </div>
          <div className="row">
            <button className="button primary">{t('puzzles.solveIt')}</button>
            {rows.length < MOST_ROWS && (
              <button type="button" className="button" onClick={() => setRows([...rows, BLANK])}>
                {t('puzzles.addARow')}
              </button>
            )}
            {rows.every(({ text }) => !text) && (
              <button type="button" className="button" onClick={() => solve(EXAMPLE)}>
                {t('puzzles.tryAnExample')}
              </button>
            )}
          </div>
        </form>
        <div aria-live="polite">
          {entered && (
            <section className="panel" ref={reveal}>
              {entered.ok ? (
                <Solution position={entered.value} />
              ) : (
                <Unreadable {...entered.error} />
              )}
            </section>
          )}
        </div>
      </div>
    </>
  );
}

function reveal(panel: HTMLElement | null): void {
  panel?.firstElementChild?.scrollIntoView({ block: 'center' });
}
