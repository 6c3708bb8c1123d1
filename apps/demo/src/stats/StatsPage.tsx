import { statistics } from '@games/core/daily';
import { useState, type ReactElement } from 'react';
import { useToday } from '../daily/clock';
import { familyOf, useResults, useUnreadableCount } from '../progress/results';
import { href } from '../site/address';
import { useLanguage, useTranslate } from '../site/language';
import { GAME_NAMES, Segments, type GameId } from '../site/Segments';
import { Backup } from './Backup';
import { Chart } from './Chart';
import { History } from './History';
import { SafariScores } from './SafariScores';

export function StatsPage({ solver }: { solver: Record<GameId, number[]> }): ReactElement {
  const t = useTranslate();
  const language = useLanguage();
  const [game, setGame] = useState<GameId>('mastermind');
  const stored = useResults();
  const unreadable = useUnreadableCount();
  const all = stored ?? [];
  const results = all.filter((result) => familyOf(result.game) === game);
  const { played, won, currentStreak, bestStreak } = statistics(results, useToday() ?? 0);
  const figures = {
    [t('Games', 'Partidas')]: played.toLocaleString(language),
    [t('Win rate', 'Victorias')]: (won / played).toLocaleString(language, { style: 'percent' }),
    [t('Current streak', 'Racha actual')]: currentStreak,
    [t('Best streak', 'Mejor racha')]: bestStreak,
  };
  return (
    <>
      <div className="title">
        <h1>{t('Statistics', 'Estadísticas')}</h1>
        <Segments label={t('Game', 'Juego')} options={GAME_NAMES} value={game} onChange={setGame} />
      </div>
      {unreadable > 0 && (
        <p className="panel problem" role="alert">
          {t(
            `Stored games that cannot be read, and are left out: ${unreadable}. Importing a backup repairs them.`,
            `Partidas guardadas que no se pueden leer y no cuentan: ${unreadable}. Una copia importada las repara.`,
          )}
        </p>
      )}
      {stored && !played && (
        <div className="panel centred">
          <p>
            {t(
              `Finish a game of ${GAME_NAMES[game]}, and it will show here.`,
              `Termina una partida de ${GAME_NAMES[game]} y la verás aquí.`,
            )}
          </p>
          <a className="button primary" href={href('/daily/')}>
            {t('Play today’s puzzles', 'Juega los retos de hoy')}
          </a>
        </div>
      )}
      {played > 0 && (
        <>
          <dl className="panel figures">
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <SafariScores results={results} />
          <Chart game={game} results={results} solver={solver[game]} />
          <History key={game} results={results} />
        </>
      )}
      {stored && <Backup results={all} />}
    </>
  );
}
