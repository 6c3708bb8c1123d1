import { createGame, type Cell, type Hop, type Species } from '@games/core/bug-buster';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Drawing, facingOf, type Look } from './Bug';
import { useGardenState } from './game';
import { LOOKS } from './looks';
import { Trail } from './Trail';

export const PATCH = { width: 5, height: 4 };

/** Puts an element on a cell of a patch. */
export const placedAt = ({ x, y }: Cell): CSSProperties =>
  ({ '--_x': x, '--_y': y }) as CSSProperties;

type Props = { bug: Cell; hop?: Hop; look?: Look; children: ReactNode };

/** A small garden with a bug in it, for a picture. */
export function Patch({ bug, hop, look, children }: Props): ReactElement {
  const size = { '--_columns': PATCH.width, '--_rows': PATCH.height } as CSSProperties;
  // A host's picture stays upright, as it does on the board.
  const rotate = useGardenState(({ images }) =>
    hop && !images?.alive ? facingOf(hop) : undefined,
  );
  return (
    <span className="games-diagram" style={size} aria-hidden>
      {children}
      <span className="games-specimen" style={{ ...placedAt(bug), rotate }}>
        <Drawing pose="alive" look={look} />
      </span>
    </span>
  );
}

/**
 * The habit draws its own diagram. This seed sets every species off in a way that shows it well.
 * With `foretells`, the last hop is yet to come, and a ring marks where it will land.
 */
export function Diagram({
  species,
  foretells,
}: {
  species: Species;
  foretells?: boolean;
}): ReactElement {
  const start = { x: 1, y: 3 };
  const rules = { ...PATCH, start, mayStay: false, watch: 4, randomness: 0, species: [species] };
  const all = createGame({ rules, seed: '13' }).hops;
  const hops = foretells ? all.slice(0, -1) : all;
  const [last, next] = [hops.at(-1), all[hops.length]];
  return (
    <Patch bug={last?.to ?? start} hop={last} look={LOOKS[species]}>
      {next && <span className="games-landing" style={placedAt(next.to)} />}
      <Trail grid={PATCH} hops={hops} crumb={last?.crumb} />
    </Patch>
  );
}
