import { useToday } from '@games/react';
import { statistics } from '@games/core/daily';
import type { FinishedGame } from '@games/core/progress';
import { useState, type ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { familyOf, type Family } from '../progress/keys';
import { useResults, useUnreadableCount } from '../progress/results';
import { useHref } from '../site/address';
import { GAME_NAMES, Segments } from '../site/Segments';
import { Title } from '../site/Title';
import { Backup } from './Backup';
import { Chart } from './Chart';
import { Figures } from './Figures';
import { History } from './History';
import { OtherGames } from './OtherGames';
import { SafariScores } from './SafariScores';
import solver from './solver-shares.json';

const TABS: Family[] = ['mastermind', 'bug-buster', 'lock'];

export function StatsPage(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const language = useLocale();
  const [chosen, setGame] = useState<Family>();
  const stored = useResults();
  const families = new Set(stored?.map((result) => familyOf(result.game)));
  const game = chosen ?? TABS.find((family) => families.has(family)) ?? 'mastermind';
  const unreadable = useUnreadableCount();
  const results = (stored ?? []).filter((result) => familyOf(result.game) === game);
  const { played, won, currentStreak, bestStreak } = statistics(results, useToday() ?? 0);
  const streaks = {
    [t('stats.currentStreak')]: currentStreak,
    [t('stats.bestStreak')]: bestStreak,
  };
  const total = (count: (result: FinishedGame) => number): number =>
    results.reduce((sum, result) => sum + count(result), 0);
  const figures =
    game === 'lock'
      ? {
          [t('stats.played')]: played,
          [t('stats.solved')]: won,
          ...streaks,
          [t('stats.wrongAnswers')]: total(({ help }) => help?.wrongAnswers ?? 0),
          [t('stats.hints')]: total(({ help, hintsUsed }) => help?.hints ?? hintsUsed),
        }
      : {
          [t('stats.games')]: played,
          [t('stats.winRate')]: (won / played).toLocaleString(language, { style: 'percent' }),
          ...streaks,
        };
  const tabs = { ...GAME_NAMES, lock: t('stats.locks') };
  return (
    <>
      <Title title={t('common.statistics')} />
      <Segments label={t('common.game')} options={tabs} value={game} onChange={setGame} />
      {unreadable > 0 && (
        <p className="panel problem" role="alert">
          {t('stats.unreadable', { unreadable })}
        </p>
      )}
      {stored && !played && (
        <div className="panel centred">
          <p>
            {game === 'lock' ? t('stats.noLocks') : t('stats.empty', { game: GAME_NAMES[game] })}
          </p>
          <a className="button primary" href={href('/daily/')}>
            {t('common.playTodaysPuzzles')}
          </a>
        </div>
      )}
      {played > 0 && (
        <>
          <Figures figures={figures} />
          <SafariScores results={results} />
          {game !== 'lock' && (
            <Chart key={`${game} ${played}`} game={game} results={results} solver={solver[game]} />
          )}
          <History key={game} results={results} />
        </>
      )}
      {stored && <Backup />}
      <OtherGames />
    </>
  );
}
