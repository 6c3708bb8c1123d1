import { formatCode, limits, score } from '@games/core/mastermind';
import { describeError } from '@games/react';
import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useGameMessages } from '../languages/language';
import { setQuery, useQuery } from '../site/address';
import { Title } from '../site/Title';
import { readRiddle, rowsFrom, writeRows } from './read-riddle';
import { RiddleForm, withBlanks, type Draft } from './RiddleForm';
import { RiddleLock, Verdict, type Showing } from './RiddleLock';
import styles from './puzzles.module.css';

function Outcome({ rows, repeats, showing }: Draft & { showing: Showing }): ReactElement {
  const t = useTranslations();
  const messages = useGameMessages().mastermind;
  const read = readRiddle(rows, repeats);
  if (!read.ok) {
    const { row, error, rules } = read.error;
    const { min, max } = limits.length;
    return (
      <Verdict isProblem>
        {row
          ? `${t('puzzles.row')} ${row}: ${describeError(error, { rules, messages })}`
          : t('puzzles.firstRow', { min, max })}
      </Verdict>
    );
  }
  const { rules, history } = read.value;
  const answer = history.findIndex(({ exact }) => exact === rules.length);
  if (answer < 0) return <RiddleLock position={read.value} showing={showing} />;
  const secret = history[answer]?.guess ?? [];
  const broken = history.findIndex(({ guess, exact, misplaced }) => {
    const due = score(secret, guess);
    return due.exact !== exact || due.misplaced !== misplaced;
  });
  const row = answer + 1;
  if (broken < 0)
    return <Verdict>{t('riddle.rowIsCode', { row, code: formatCode(secret, rules) })}</Verdict>;
  const [first, second] = [Math.min(row, broken + 1), Math.max(row, broken + 1)];
  return (
    <Verdict isProblem>
      {first === second ? t('riddle.overfull', { row }) : t('riddle.conflict', { first, second })}
    </Verdict>
  );
}

/** The address holds the riddle, and whether it is being played or solved. */
export function Riddle(): ReactElement {
  const t = useTranslations();
  const query = useQuery();
  const [draft, setDraft] = useState<Draft>(() => ({
    rows: withBlanks(rowsFrom(query.get('riddle') ?? '')),
    repeats: query.has('repeats'),
  }));
  const showing = (['play', 'solve'] as const).find((name) => query.has(name));

  function show(next: Draft, shown?: Showing): void {
    setDraft(next);
    setQuery({
      riddle: writeRows(next.rows),
      ...(next.repeats && { repeats: '' }),
      ...(shown && { [shown]: '' }),
    });
  }

  const edit = (
    <button type="button" className={`button ${styles.riddleEdit}`} onClick={() => show(draft)}>
      {t('riddle.edit')}
    </button>
  );
  return (
    <>
      <Title title={t('puzzles.solveARiddle')} aside={edit} />
      <p className="strip riddle-about">{t('puzzles.aboutRiddle')}</p>
      <RiddleForm draft={draft} onChange={show} />
      {showing && <Outcome key={query.toString()} {...draft} showing={showing} />}
    </>
  );
}
