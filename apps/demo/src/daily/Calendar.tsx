import { useState, type ReactElement } from 'react';
import { dailyOf, familyOf, useResults } from '../progress/results';
import { href } from '../site/address';
import { useLanguage, useTranslate } from '../site/language';
import { GAME_NAMES } from '../site/Segments';
import { dateOf, dayOf, formatDay } from './dates';

/** Day 0 is a Monday, so weeks begin on one. */
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** A month of daily results. Each day up to today opens its puzzles. */
export function Calendar({ shown, today }: { shown: number; today: number }): ReactElement {
  const t = useTranslate();
  const language = useLanguage();
  const [monthsOn, setMonthsOn] = useState(0);
  const firstOf = (months: number): number =>
    dayOf(dateOf(shown).getUTCFullYear(), dateOf(shown).getUTCMonth() + months, 1);
  const [first, next] = [firstOf(monthsOn), firstOf(monthsOn + 1)];
  const results = useResults('daily-') ?? [];

  function renderDay(day: number): ReactElement {
    const date = day - first + 1;
    const style = { gridColumn: (day % 7) + 1 };
    if (day > today)
      return (
        <span key={day} className="muted" style={style}>
          {date}
        </span>
      );
    const own = results.filter((result) => dailyOf(result) === day);
    const outcomes = own.map(({ game, view, day: countsFor }) => {
      const outcome = view.status === 'won' ? t('won', 'ganada') : t('lost', 'perdida');
      return `${GAME_NAMES[familyOf(game)]} ${outcome}${countsFor === undefined ? ` (${t('late', 'tarde')})` : ''}`;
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
          {own.map(({ id, view, day: countsFor }) => (
            <i key={id} data-won={view.status === 'won'} data-late={countsFor === undefined} />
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
    <section className="panel spaced calendar" id="calendar">
      <div className="title">
        <h2 aria-live="polite">{formatDay(first, language, { month: 'long', year: 'numeric' })}</h2>
        <div className="row">
          {turn(-1, t('Earlier', 'Antes'), first <= 0)}
          {turn(1, t('Later', 'Después'), next > today)}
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
      <p className="muted">
        {t(
          'A dot is a win and a dash a loss. Hollow ones were begun late, and count for no streak.',
          'Un punto es una victoria, y una raya, una derrota. Los huecos se empezaron tarde y no cuentan para la racha.',
        )}
      </p>
    </section>
  );
}
