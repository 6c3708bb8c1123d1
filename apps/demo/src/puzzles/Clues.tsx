import { formatCode } from '@games/core/mastermind';
import type { Position } from '@games/core/solver';
import type { ReactElement } from 'react';
import { useTranslate } from '../site/language';

/** A puzzle's rows as a plain table, which prints. */
export function Clues({ position: { rules, history } }: { position: Position }): ReactElement {
  const t = useTranslate();
  return (
    <table className="clues">
      <thead>
        <tr>
          <th scope="col">{t('Row', 'Fila')}</th>
          <th scope="col">{t('Guess', 'Intento')}</th>
          <th scope="col">{t('Correct', 'Correctas')}</th>
          <th scope="col">{t('Of those, in place', 'De ellas, en su sitio')}</th>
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
