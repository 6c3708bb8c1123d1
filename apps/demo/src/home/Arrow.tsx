import type { ReactElement } from 'react';
import styles from './home.module.css';

/** The site's font has no arrows. */
export function Arrow(): ReactElement {
  return (
    <svg className={styles.arrow} viewBox="0 0 16 16" aria-hidden>
      <path d="M2 8h12M10 4l4 4-4 4" />
    </svg>
  );
}
