import { useCountdown } from '@games/react';
import type { ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { useHref } from '../site/address';
import { Title } from '../site/Title';
import { Calendar } from './Calendar';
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
  const aside = moveOn ? (
    <button type="button" className="text-button" onClick={moveOn}>
      {t('daily.playTodays')}
    </button>
  ) : (
    <Countdown />
  );
  return (
    <>
      <Title title={`${t('common.daily')} ${number}`} aside={aside}>
        {day !== undefined && <h2>{formatDay(day, language, { dateStyle: 'full' })}</h2>}
        <a className="button" href="#calendar">
          {t('places.calendar')}
        </a>
      </Title>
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
        <>
          <Title title={t('daily.dailyPuzzles')} />
          <div className="panel centred">
            <p role="alert">
              {problem === 'future'
                ? t('daily.futureDay', { today: String(today) })
                : t('daily.noDay', { today: String(today) })}
            </p>
            <a className="button primary" href={href('/daily/')}>
              {t('daily.playTodays')}
            </a>
          </div>
        </>
      ) : (
        <Puzzles {...puzzleDay} />
      )}
      {today !== undefined && (
        <Calendar key={day} shown={day ?? today} today={Math.max(today, day ?? 0)} />
      )}
    </>
  );
}
