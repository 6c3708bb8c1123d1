import { parseRiddle } from '@games/core/puzzle';
import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { mergePaste, without } from './merge-paste';
import { MOST_ROWS, type RiddleRow } from './read-riddle';

type Props = { rows: readonly RiddleRow[]; onRows: (rows: readonly RiddleRow[]) => void };
type Reading = { pasted: readonly RiddleRow[]; problems: string[] };

/** A whole riddle as text. The rows that are understood fill the form, and the other lines are pointed out. */
export function RiddlePaste({ rows, onRows }: Props): ReactElement {
  const t = useTranslations();
  const [{ pasted, problems }, setReading] = useState<Reading>({ pasted: [], problems: [] });
  const [aside, setAside] = useState<readonly RiddleRow[]>([]);

  function read(text: string): Reading {
    const parsed = parseRiddle(text);
    const riddle = parsed.ok ? parsed.value : parsed.error;
    if (!('history' in riddle)) {
      const problem = riddle.code === 'too-long' ? t('riddle.tooLong', riddle) : t('riddle.noRows');
      return { pasted: [], problems: [problem] };
    }
    const { history, rules } = riddle;
    if (history.length > MOST_ROWS)
      return { pasted: [], problems: [t('riddle.tooManyRows', { limit: MOST_ROWS })] };
    const lines = !parsed.ok && 'lines' in parsed.error ? parsed.error.lines : [];
    return {
      pasted: history.map(({ guess, ...clue }) => ({
        text: guess.map((symbol) => rules.alphabet?.[symbol] ?? symbol).join(''),
        ...clue,
      })),
      problems: lines.map((line) => t('riddle.unread', line)),
    };
  }

  function change(text: string): void {
    if (!text.trim()) return setReading({ pasted, problems: [] });
    const reading = read(text);
    const merged = mergePaste(rows, pasted, reading.pasted);
    setReading(reading);
    setAside([...without(aside, merged.aside), ...merged.aside]);
    onRows(merged.rows);
  }

  const missing = without(aside, rows);
  const filled = without(rows, []);
  const hasOthers = !!problems.length && !pasted.length && !!filled.length;
  return (
    <>
      <div className="fields">
        <label className="full">
          {t('riddle.paste')}
          <textarea
            rows={3}
            placeholder={t('riddle.sample')}
            onChange={({ target }) => change(target.value)}
          />
        </label>
      </div>
      <div aria-live="polite">
        {!!pasted.length && <p className="muted">{t('riddle.filled', { rows: pasted.length })}</p>}
        {problems.map((problem, index) => (
          <p key={index} className="problem">
            {problem}
          </p>
        ))}
        {hasOthers && <p className="muted">{t('riddle.notFromText')}</p>}
      </div>
      {!!missing.length && (
        <div className="row">
          <button
            type="button"
            className="button"
            onClick={() => {
              const back = missing.slice(0, MOST_ROWS - filled.length);
              onRows([...filled, ...back]);
              setAside(without(missing, back));
            }}
          >
            {t('riddle.putBack', { rows: missing.length })}
          </button>
        </div>
      )}
    </>
  );
}
