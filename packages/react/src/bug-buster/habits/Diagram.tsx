import { createGame, type Species } from '@games/core/bug-buster';
import type { CSSProperties, ReactElement } from 'react';
import { Trail } from './Trail';

const SPECIMEN = {
  width: 5,
  height: 4,
  start: { x: 1, y: 3 },
  mayStay: false,
  watch: 4,
  randomness: 0,
};

/** The habit draws its own diagram. This seed sets every species off in a way that shows it well. */
export function Diagram({ species }: { species: Species }): ReactElement {
  const { hops } = createGame({ rules: { ...SPECIMEN, species: [species] }, seed: '13' });
  const size = { '--_columns': SPECIMEN.width, '--_rows': SPECIMEN.height } as CSSProperties;
  return (
    <span className="games-diagram" style={size}>
      <Trail grid={SPECIMEN} hops={hops} crumb={hops.at(-1)?.crumb} />
    </span>
  );
}
