import { useState, type ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { useHref } from '../site/address';
import { dateOf, dayOf, formatDay } from './dates';
import { PUZZLES, useDayOutcomes } from './outcomes';

/** Day 0 is a Monday, so weeks begin on one. */
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** A month of daily results. Each day up to today opens its puzzles. */
export function Calendar({ shown, today }: { shown: number; today: number }): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const language = useLocale();
  const [monthsOn, setMonthsOn] = useState(0);
  const firstOf = (months: number): number =>
    dayOf(dateOf(shown).getUTCFullYear(), dateOf(shown).getUTCMonth() + months, 1);
  const [first, next] = [firstOf(monthsOn), firstOf(monthsOn + 1)];
  const outcomesOn = useDayOutcomes();

  function renderDay(day: number): ReactElement {
    const date = day - first + 1;
    const style = { gridColumn: (day % 7) + 1 };
    if (day > today)
      return (
        <span key={day} className="muted" style={style}>
          {date}
        </span>
      );
    const all = outcomesOn(day);
    const own = PUZZLES.flatMap((puzzle) => (all[puzzle] ? { puzzle, ...all[puzzle] } : []));
    const outcomes = own.map(({ puzzle, won, isLate }) => {
      const outcome = `${t(`daily.names.${puzzle}`)} ${t(won ? 'daily.won' : 'daily.lost')}`;
      return isLate ? `${outcome} (${t('common.late')})` : outcome;
    });
    return (
      <a
        key={day}
        href={href(`/daily/?day=${day}`)}
        style={style}
        aria-current={day === shown ? 'date' : undefined}
        aria-label={[formatDay(day, language), ...outcomes].join(', ')}
      >
        {date}
        <span className="marks">
          {own.map(({ puzzle, won, isLate }) => (
            <i key={puzzle} data-won={won} data-late={isLate} />
          ))}
        </span>
      </a>
    );
  }

  const turn = (by: number, label: string, isOff: boolean): ReactElement => (
    <button
      type="button"
      className="button"
      disabled={isOff}
      onClick={() => setMonthsOn(monthsOn + by)}
    >
      {label}
    </button>
  );
  return (
    <section className="panel calendar" id="calendar">
      <div className="row">
        <h2 aria-live="polite">{formatDay(first, language, { month: 'long', year: 'numeric' })}</h2>
        <div className="row">
          {turn(-1, t('daily.earlier'), first <= 0)}
          {turn(1, t('daily.later'), next > today)}
        </div>
      </div>
      <div className="days">
        {WEEK.map((day) => (
          <b key={day} aria-hidden>
            {formatDay(day, language, { weekday: 'narrow' })}
          </b>
        ))}
        {Array.from({ length: next - first }, (_, index) => renderDay(first + index))}
      </div>
      <p className="muted">{t('daily.legend')}</p>
    </section>
  );
}
