import { presets as bugPresets } from '@games/core/bug-buster';
import { statistics } from '@games/core/daily';
import { presets } from '@games/core/mastermind';
import type { FinishedGame } from '@games/core/progress';
import type { ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import type { GameId } from '../site/Segments';
import styles from './stats.module.css';

type Props = { game: GameId; results: readonly FinishedGame[]; solver: readonly number[] };

/** Turns needed under the default password's rules, or the habits game's, which are the only ones that compare. */
export function Chart({ game, results, solver }: Props): ReactElement | null {
  const t = useTranslations();
  const percent = new Intl.NumberFormat(useLocale(), { style: 'percent' });
  const rules = game === 'mastermind' ? presets.password : bugPresets.habits;
  const wanted = JSON.stringify(rules);
  const alike = results.filter(({ view }) => JSON.stringify(view.rules) === wanted);
  // A guess that was taken back still told the player something, and the solver takes none back.
  const { played, distribution } = statistics(
    alike.filter(({ help }) => !help?.undos),
    0,
  );
  if (!played) return null;
  const own = distribution.map((games) => games / played);
  const largest = Math.max(...own, ...solver);
  const bar = (share = 0): ReactElement => (
    <td>
      <span
        className={styles.share}
        style={{ width: `calc((100% - 3.75rem) * ${share / largest})` }}
      />
      {share > 0 && share < 0.005 ? `<${percent.format(0.01)}` : percent.format(share)}
    </td>
  );
  return (
    <section className="panel">
      <h2>{game === 'mastermind' ? t('stats.guessesNeeded') : t('stats.triesNeeded')}</h2>
      <table className={styles.chart}>
        <thead>
          <tr>
            <th scope="col">{t('stats.turn')}</th>
            <th scope="col">{t('stats.you')}</th>
            <th scope="col">{t('stats.solver')}</th>
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: rules.maxTurns }, (_, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {bar(own[index])}
              {bar(solver[index])}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        {game === 'mastermind'
          ? t('stats.fromPasswordGames', { played })
          : t('stats.fromHabitsGames', { played })}
      </p>
      {played < alike.length && <p className="muted">{t('stats.undosLeftOut')}</p>}
    </section>
  );
}
