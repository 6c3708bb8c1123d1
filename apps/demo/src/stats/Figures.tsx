import type { ReactElement } from 'react';
import { useLocale } from 'use-intl';
import styles from './stats.module.css';

export function Figures({ figures }: { figures: Record<string, string | number> }): ReactElement {
  const language = useLocale();
  return (
    <dl className={`panel ${styles.figures}`}>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value.toLocaleString(language)}</dd>
        </div>
      ))}
    </dl>
  );
}
