import type { ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { useHref } from '../site/address';
import { Calendar } from './Calendar';
import { useCountdown } from './clock';
import { formatDay } from './dates';
import { Day } from './Day';
import { usePuzzleDay, type PuzzleDay } from './use-puzzle-day';

function Countdown(): ReactElement {
  const t = useTranslations();
  return (
    // A browser that translates the page would freeze the figures.
    <span className="countdown" role="timer" translate="no">
      {t('daily.countdown', { time: useCountdown() })}
    </span>
  );
}

function Puzzles({ day, resumed, moveOn }: PuzzleDay): ReactElement {
  const t = useTranslations();
  const language = useLocale();
  const number = day === undefined ? '' : `#${day}`;
  return (
    <>
      <div className="title play-title">
        <h1>{`${t('common.daily')} ${number}`}</h1>
        <a href="#calendar">
          {day === undefined
            ? t('daily.anyDay')
            : formatDay(day, language, { month: 'short', day: 'numeric' })}
        </a>
        {moveOn ? (
          <button type="button" className="opener" onClick={moveOn}>
            {t('daily.playTodays')}
          </button>
        ) : (
          <Countdown />
        )}
      </div>
      <Day key={day} day={day} resumed={resumed} />
    </>
  );
}

export function DailyPage(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const puzzleDay = usePuzzleDay();
  const { day, today, problem } = puzzleDay;
  return (
    <>
      {problem ? (
        <div className="panel centred">
          <h1>{t('daily.dailyPuzzles')}</h1>
          <p role="alert">
            {problem === 'future'
              ? t('daily.futureDay', { today: String(today) })
              : t('daily.noDay', { today: String(today) })}
          </p>
          <a className="button primary" href={href('/daily/')}>
            {t('daily.playTodays')}
          </a>
        </div>
      ) : (
        <Puzzles {...puzzleDay} />
      )}
      {today !== undefined && <Calendar key={day} shown={day ?? today} today={today} />}
    </>
  );
}
