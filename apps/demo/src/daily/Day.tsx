import { useToday } from '@games/react';
import dynamic from 'next/dynamic';
import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { isDailyStored, isLate } from '../progress/days';
import { dailyKey } from '../progress/keys';
import { useSettledResult } from '../progress/results';
import { setQuery, useQuery } from '../site/address';
import { PastGame } from '../stats/PastGame';
import { DaySummary } from './DaySummary';
import { OutcomeMark } from './OutcomeMark';
import { familyOfPuzzle, PUZZLES, useDayOutcomes, type Puzzle } from './outcomes';

const Mastermind = dynamic(() => import('./DailyMastermind').then((file) => file.DailyMastermind));
const Lock = dynamic(() => import('./DailyLock').then((file) => file.DailyLock));
const Safari = dynamic(() => import('./DailySafari').then((file) => file.DailySafari));
const Habits = dynamic(() => import('./DailyHabits').then((file) => file.DailyHabits));
const GAMES = {
  mastermind: Mastermind,
  'mastermind-puzzle': Lock,
  safari: Safari,
  'bug-buster': Habits,
};

/** A day's three puzzles, one at a time. It opens at the one in the address, the one resumed, or the first that is not done. */
export function Day({ day, resumed }: { day?: number; resumed?: Puzzle }): ReactElement {
  const t = useTranslations();
  const query = useQuery();
  const today = useToday();
  const outcomes = useDayOutcomes()(day);
  // Worked out once, so that a win does not whisk the player on to the next.
  const [opening] = useState(
    resumed ?? PUZZLES.find((puzzle) => !outcomes[puzzle]) ?? 'mastermind',
  );
  const asked = PUZZLES.find((puzzle) => puzzle === query.get('puzzle'));
  const shown = day === undefined ? 'mastermind' : (asked ?? opening);

  const keptBug = outcomes.bug?.result.game;
  const hasHabits = keptBug
    ? keptBug === 'bug-buster'
    : day !== undefined && isDailyStored('bug-buster', day);
  const bug = hasHabits ? 'bug-buster' : 'safari';
  const kind = ({ mastermind: 'mastermind', lock: 'mastermind-puzzle', bug } as const)[shown];
  const Game = GAMES[kind];
  const settled = useSettledResult(day === undefined ? undefined : dailyKey(kind, day));

  function open(puzzle: Puzzle): void {
    setQuery({ ...Object.fromEntries(query), puzzle });
    document.getElementById(`open-${puzzle}`)?.focus();
    scrollTo(0, 0);
  }
  const ending = day !== undefined && <DaySummary day={day} puzzle={shown} onOpen={open} />;
  return (
    <>
      <div className="strip tabs" role="group" aria-label={t('daily.puzzles')}>
        {PUZZLES.map((puzzle) => {
          const outcome = outcomes[puzzle];
          const wouldBeLate =
            !outcome && day !== undefined && isLate(familyOfPuzzle(puzzle), day, today ?? day);
          return (
            <button
              key={puzzle}
              id={`open-${puzzle}`}
              type="button"
              aria-pressed={puzzle === shown}
              onClick={() => open(puzzle)}
            >
              <span>{t(`daily.names.${puzzle}`)}</span>
              {wouldBeLate && <small>{`(${t('common.late')})`}</small>}
              <OutcomeMark outcome={outcome} />
            </button>
          );
        })}
      </div>
      <div className="day">
        {settled ? (
          <PastGame result={settled} ending={ending} />
        ) : (
          <Game day={day} ending={ending} />
        )}
      </div>
    </>
  );
}
