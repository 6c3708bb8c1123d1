import { useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import type { ResultKind } from '../progress/keys';
import { playOf } from '../progress/plays';
import { record, useResultLookup, type Finish } from '../progress/results';
import { PastGame } from '../stats/PastGame';

type Props = {
  kind: ResultKind;
  /** The id of its result. There is none until the page has mounted. */
  id?: string;
  game: Finish;
  /** Asked as the game ends: the day whose streak it counts for. */
  onTimeDay?: () => number | undefined;
  ending: ReactNode;
  children: ReactElement;
};

/** A puzzle that is played once. It records its result, and shows that if the board holds another version. */
export function OnePlay({ kind, id, game, onTimeDay, ending, children }: Props): ReactElement {
  const kept = useResultLookup()(id ?? '');
  const { status } = game.view;
  const finish = useEffectEvent(() => record(kind, game, { id, day: onTimeDay?.() }));
  useEffect(() => {
    if (id && status !== 'playing') finish();
  }, [id, status]);

  const isOtherVersion =
    kept && (kept.view.status !== status || playOf(kept) !== playOf({ ...game, game: kind }));
  return isOtherVersion ? <PastGame result={kept} ending={ending} /> : children;
}
