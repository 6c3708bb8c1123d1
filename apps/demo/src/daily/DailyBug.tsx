import { BugBusterRoot, BugBusterSafariRoot, useBugBuster, useSafari } from '@games/react';
import type { ReactElement } from 'react';
import { dailyId, useResult } from '../progress/results';
import { useGameMessages, useTranslate } from '../site/language';
import { isDailyStored } from '../progress/games';
import { DailyPuzzle } from './DailyPuzzle';
import { optionsFor } from './options';

function Habits({ day }: { day?: number }): ReactElement {
  const game = useBugBuster({
    ...optionsFor('bug-buster', day),
    coach: true,
    rules: 'habits',
    messages: useGameMessages().bugBuster,
  });
  return (
    <DailyPuzzle id="bug-buster" day={day} game={game}>
      {(ending) => <BugBusterRoot game={game} ending={ending} />}
    </DailyPuzzle>
  );
}

/** It has no coach, which would say which species fit and leave nothing to judge. */
function Safari({ day }: { day?: number }): ReactElement {
  const game = useSafari({ ...optionsFor('safari', day), messages: useGameMessages().bugBuster });
  return (
    <DailyPuzzle id="safari" day={day} game={game}>
      {(ending) => <BugBusterSafariRoot game={game} ending={ending} />}
    </DailyPuzzle>
  );
}

/** A day whose habits game or its result is stored keeps that game. */
function useIsHabitsDay(day = NaN): boolean {
  const hasResult = !!useResult(dailyId('bug-buster', day));
  const hasSafariResult = !!useResult(dailyId('safari', day));
  const hasGame = !Number.isNaN(day) && isDailyStored('bug-buster', day);
  return !hasSafariResult && (hasResult || hasGame);
}

export function DailyBug({ day }: { day?: number }): ReactElement {
  const t = useTranslate();
  const isHabitsDay = useIsHabitsDay(day);
  return (
    <>
      <div className="title spaced" id="bug">
        <h2>Bug Buster {day === undefined ? '' : `#${day}`}</h2>
        <p>
          {isHabitsDay
            ? t(
                'This bug has a habit. Read its trail, then swat where it lands.',
                'Este bicho tiene una costumbre. Lee su rastro y golpea donde vaya a caer.',
              )
            : t(
                'Five bugs, each with a habit. Watch until you know, then swat.',
                'Cinco bichos, cada uno con su costumbre. Mira hasta saberla y golpea.',
              )}
        </p>
      </div>
      {isHabitsDay ? <Habits day={day} /> : <Safari day={day} />}
    </>
  );
}
