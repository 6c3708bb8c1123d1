import type { ReactElement } from 'react';

/** A line drawing on a 24 × 24 sheet, as large as the text beside it. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="games-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
