import type { View } from '@games/core/bug-buster';
import type { CSSProperties, ReactElement } from 'react';
import { Trail } from './Trail';

/** A game's whole trail on a small garden. */
export function Diagram({
  view,
  strayed,
}: {
  view: View;
  strayed?: readonly boolean[];
}): ReactElement {
  const { rules } = view;
  const hops = [...view.watched, ...view.history];
  return (
    <div
      className="games-diagram"
      style={{ '--_columns': rules.width, '--_rows': rules.height } as CSSProperties}
    >
      <Trail grid={rules} hops={hops} crumb={hops.at(-1)?.crumb} strayed={strayed} />
    </div>
  );
}
