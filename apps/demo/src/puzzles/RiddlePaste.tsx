import { formatCode, parseRules } from '@games/core/mastermind';
import { parseRiddle } from '@games/core/puzzle';
import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { MOST_ROWS, type RiddleRow } from './read-riddle';

/** A whole riddle as text. The rows that are understood fill the form, and the other lines are pointed out. */
export function RiddlePaste({ onRows }: { onRows: (rows: RiddleRow[]) => void }): ReactElement {
  const t = useTranslations();
  const [report, setReport] = useState<{ filled?: number; problems: string[] }>({ problems: [] });

  function read(text: string): void {
    const parsed = parseRiddle(text);
    const riddle = parsed.ok ? parsed.value : parsed.error;
    if (!('history' in riddle)) {
      const problem = riddle.code === 'too-long' ? t('riddle.tooLong', riddle) : t('riddle.noRows');
      return setReport({ problems: text.trim() ? [problem] : [] });
    }
    const { history } = riddle;
    if (history.length > MOST_ROWS)
      return setReport({ problems: [t('riddle.tooManyRows', { limit: MOST_ROWS })] });
    const rules = parseRules({ ...riddle.rules, repeats: 'anywhere' });
    if (rules.ok && history.length)
      onRows(
        history.map(({ guess, ...clue }) => ({
          text: formatCode(guess, rules.value).replaceAll(' ', ''),
          ...clue,
        })),
      );
    const lines = !parsed.ok && 'lines' in parsed.error ? parsed.error.lines : [];
    setReport({ filled: history.length, problems: lines.map((line) => t('riddle.unread', line)) });
  }

  return (
    <>
      <div className="fields">
        <label className="full">
          {t('riddle.paste')}
          <textarea
            rows={3}
            placeholder={t('riddle.sample')}
            onChange={({ target }) => read(target.value)}
          />
        </label>
      </div>
      <div aria-live="polite">
        {!!report.filled && <p className="muted">{t('riddle.filled', { rows: report.filled })}</p>}
        {report.problems.map((problem, index) => (
          <p key={index} className="problem">
            {problem}
          </p>
        ))}
      </div>
    </>
  );
}
