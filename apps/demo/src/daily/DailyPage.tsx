import { MastermindRoot, useMastermind } from '@games/react';
import type { ReactElement } from 'react';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { href } from '../site/address';
import { useLanguage, useTranslate } from '../site/language';
import { Calendar } from './Calendar';
import { useCountdown } from './clock';
import { formatDay } from './dates';
import { DailyBug } from './DailyBug';
import { DailyPuzzle } from './DailyPuzzle';
import { optionsFor } from './options';
import { usePuzzleDay, type PuzzleDay } from './use-puzzle-day';

function Countdown(): ReactElement {
  const t = useTranslate();
  return (
    // A browser that translates the page would freeze the figures.
    <span className="countdown" role="timer" translate="no">
      {`${t('Next in', 'Otro en')} ${useCountdown()}`}
    </span>
  );
}

function Puzzles({ day, moveOn }: PuzzleDay): ReactElement {
  const t = useTranslate();
  const language = useLanguage();
  const mastermind = useMastermind({
    ...optionsFor('mastermind', day),
    coach: true,
    ...useMastermindOptions(),
  });
  const number = day === undefined ? '' : `#${day}`;
  return (
    <>
      <div className="title">
        <h1>{`${t('Daily', 'Diario')} ${number}`}</h1>
        <a href="#calendar">
          {day === undefined
            ? t('Any day', 'Otro día')
            : formatDay(day, language, { month: 'short', day: 'numeric' })}
        </a>
        {moveOn ? (
          <button type="button" className="button primary" onClick={moveOn}>
            {t('Play today’s', 'Jugar el de hoy')}
          </button>
        ) : (
          <Countdown />
        )}
      </div>
      <DailyPuzzle id="mastermind" day={day} game={mastermind}>
        {(ending) => <MastermindRoot game={mastermind} ending={ending} />}
      </DailyPuzzle>
      <DailyBug day={day} />
    </>
  );
}

export function DailyPage(): ReactElement {
  const t = useTranslate();
  const puzzleDay = usePuzzleDay();
  const { day, today, problem } = puzzleDay;
  return (
    <>
      {problem ? (
        <div className="panel centred">
          <h1>{t('Daily puzzles', 'Retos diarios')}</h1>
          <p role="alert">
            {problem === 'future'
              ? t(
                  `That day has not come yet. Today is day ${today}.`,
                  `Ese día aún no ha llegado. Hoy es el día ${today}.`,
                )
              : t(
                  `A day is a whole number from 0 to ${today}.`,
                  `Un día es un número entero de 0 a ${today}.`,
                )}
          </p>
          <a className="button primary" href={href('/daily/')}>
            {t('Play today’s', 'Jugar el de hoy')}
          </a>
        </div>
      ) : (
        <Puzzles {...puzzleDay} />
      )}
      {today !== undefined && <Calendar key={day} shown={day ?? today} today={today} />}
    </>
  );
}
