import type { ReactElement, ReactNode } from 'react';

export type Figure = [value: ReactNode, label: string];

/** An ending's two or three figures, each with its label. */
export function Figures({ figures }: { figures: Figure[] }): ReactElement {
  return (
    <div className="games-figures">
      {figures.map(([value, label]) => (
        <p key={label}>
          <b>{value}</b> {label}
        </p>
      ))}
    </div>
  );
}
