import { formatCode } from '@games/core/mastermind';
import type { Position } from '@games/core/solver';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import styles from './puzzles.module.css';

/** A puzzle's rows as a plain table, which prints. */
export function Clues({ position: { rules, history } }: { position: Position }): ReactElement {
  const t = useTranslations();
  return (
    <table className={styles.clues}>
      <thead>
        <tr>
          <th scope="col">{t('puzzles.row')}</th>
          <th scope="col">{t('puzzles.guess')}</th>
          <th scope="col">{t('puzzles.correct')}</th>
          <th scope="col">{t('puzzles.inPlace')}</th>
        </tr>
      </thead>
      <tbody>
        {history.map(({ guess, exact, misplaced }, index) => (
          <tr key={index}>
            <td>{index + 1}</td>
            <th scope="row">{formatCode(guess, rules)}</th>
            <td>{exact + misplaced}</td>
            <td>{exact}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
