import { presets as bugPresets } from '@games/core/bug-buster';
import { statistics, type AnyResult } from '@games/core/daily';
import { presets } from '@games/core/mastermind';
import type { ReactElement } from 'react';
import { useLanguage, useTranslate } from '../site/language';
import type { GameId } from '../site/Segments';

type Props = { game: GameId; results: readonly AnyResult[]; solver: readonly number[] };

/** Turns needed under the default password's rules, or the habits game's, which are the only ones that compare. */
export function Chart({ game, results, solver }: Props): ReactElement {
  const t = useTranslate();
  const percent = new Intl.NumberFormat(useLanguage(), { style: 'percent' });
  const rules = game === 'mastermind' ? presets.password : bugPresets.habits;
  const wanted = JSON.stringify(rules);
  const { played, distribution } = statistics(
    results.filter(({ view }) => JSON.stringify(view.rules) === wanted),
    0,
  );
  const own = distribution.map((games) => games / played);
  const largest = Math.max(...own, ...solver);
  const bar = (share = 0): ReactElement => (
    <td>
      <span className="bar" style={{ width: `calc((100% - 3.75rem) * ${share / largest})` }} />
      {share > 0 && share < 0.005 ? `<${percent.format(0.01)}` : percent.format(share)}
    </td>
  );
  return (
    <section className="panel">
      <h2>
        {game === 'mastermind'
          ? t('Guesses needed', 'Intentos necesarios')
          : t('Tries needed', 'Golpes necesarios')}
      </h2>
      <table className="chart">
        <thead>
          <tr>
            <th scope="col">{t('Turn', 'Turno')}</th>
            <th scope="col">{t('You', 'Tú')}</th>
            <th scope="col">{t('Solver', 'Máquina')}</th>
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
          ? t(
              `From your games on the daily rules (${played}).`,
              `De tus partidas con las reglas diarias (${played}).`,
            )
          : t(`From your habits games (${played}).`, `De tus partidas de Costumbres (${played}).`)}
      </p>
    </section>
  );
}
