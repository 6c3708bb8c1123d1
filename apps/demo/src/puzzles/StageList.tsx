import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import type { LockName } from '../progress/keys';
import { locksAt, type LadderResults } from '../progress/puzzles';
import { PUZZLES_A_STAGE, stages } from './stages';
import styles from './puzzles.module.css';

type Props = { results?: LadderResults; current: LockName; onOpen: (lock: LockName) => void };

const SIGNS = { won: '✓', lost: '✕', playing: '' };

/** Every lock of every stage, each of which can be opened again. */
export function StageList({ results, current, onOpen }: Props): ReactElement {
  const t = useTranslations();
  const statusOf = (lock: LockName): keyof typeof SIGNS =>
    results?.get(lock)?.view.status ?? 'playing';
  return (
    <div className={styles.stages}>
      {stages.map(({ id }, index) => {
        const locks = Array.from({ length: PUZZLES_A_STAGE }, (_, offset) =>
          locksAt(index * PUZZLES_A_STAGE + offset + 1, results),
        ).flat();
        const solved = locks.filter((lock) => statusOf(lock) === 'won').length;
        return (
          <div key={id} role="group" aria-labelledby={`stage-${id}`}>
            <p id={`stage-${id}`}>
              <b>{t(`stages.${id}.name`)}</b> {`${solved} / ${PUZZLES_A_STAGE}`}
            </p>
            {locks.map((lock) => (
              <button
                key={lock}
                type="button"
                className="button"
                aria-label={t('puzzles.lockState', { lock, status: statusOf(lock) })}
                aria-pressed={lock === current}
                onClick={() => onOpen(lock)}
              >
                {`${lock} ${SIGNS[statusOf(lock)]}`}
              </button>
            ))}
          </div>
        );
      })}
    </div>
  );
}
