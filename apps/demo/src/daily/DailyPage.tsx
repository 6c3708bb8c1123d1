import { dailySeed } from '@games/core/daily';
import { BugBusterRoot, MastermindRoot, useBugBuster, useMastermind } from '@games/react';
import type { ReactElement } from 'react';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { useGameMessages, useTranslate } from '../site/language';
import { useCountdown } from './clock';
import { DailyPuzzle } from './DailyPuzzle';
import { usePuzzleDay } from './use-puzzle-day';

function Countdown(): ReactElement {
  const t = useTranslate();
  return (
    <span className="countdown" role="timer">
      {t('Next in', 'Otro en')} {useCountdown()}
    </span>
  );
}

function optionsFor(
  game: string,
  day?: number,
): { seed?: string; storageKey?: string; coach: true; allowGiveUp: true; playAgain: false } {
  // Two keys in turn keep yesterday's game without piling up older ones.
  const dated = day !== undefined && {
    seed: dailySeed(day),
    storageKey: `games:daily:${game}:${day & 1}`,
  };
  return { ...dated, coach: true, allowGiveUp: true, playAgain: false };
}

export function DailyPage(): ReactElement {
  const t = useTranslate();
  const messages = useGameMessages();
  const { day, moveOn } = usePuzzleDay();
  const mastermind = useMastermind({
    ...optionsFor('mastermind', day),
    ...useMastermindOptions(),
  });
  const bugBuster = useBugBuster({
    ...optionsFor('bug-buster', day),
    rules: 'habits',
    messages: messages.bugBuster,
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
      <div className="title spaced" id="bug">
        <h2>Bug Buster {number}</h2>
        <p>
          {t(
            'This bug has a habit. Read its trail, then swat where it lands.',
            'Este bicho tiene una costumbre. Lee su rastro y golpea donde vaya a caer.',
          )}
        </p>
      </div>
      <DailyPuzzle id="bug-buster" day={day} game={bugBuster}>
        {(ending) => <BugBusterRoot game={bugBuster} ending={ending} />}
      </DailyPuzzle>
    </>
  );
}
