import { MastermindRoot, useMastermind } from '@games/react';
import type { ReactElement } from 'react';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { useTranslate } from '../site/language';
import { useCountdown } from './clock';
import { DailyBug } from './DailyBug';
import { DailyPuzzle } from './DailyPuzzle';
import { optionsFor } from './options';
import { usePuzzleDay } from './use-puzzle-day';

function Countdown(): ReactElement {
  const t = useTranslate();
  return (
    <span className="countdown" role="timer">
      {t('Next in', 'Otro en')} {useCountdown()}
    </span>
  );
}

export function DailyPage(): ReactElement {
  const t = useTranslate();
  const { day, moveOn } = usePuzzleDay();
  const mastermind = useMastermind({
    ...optionsFor('mastermind', day),
    coach: true,
    ...useMastermindOptions(),
  });
  const number = day === undefined ? '' : `#${day}`;
  return (
    <>
      <div className="title">
        <h1>
          {t('Daily', 'Diario')} {number}
        </h1>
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
