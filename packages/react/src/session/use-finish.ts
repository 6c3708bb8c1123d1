import { useEffect, useRef } from 'react';
import type { AnyView, SessionOptions } from './options';
import type { Source } from './use-source';

/** Fires `onFinish` once the ending is on show, or sooner if the game is about to go away. */
export function useFinish<View extends AnyView, Move>(
  { view, gameId, hintsUsed, restored }: Source<View, Move>,
  onShow: boolean,
  onFinish: SessionOptions<View, Move>['onFinish'],
): void {
  const playingGame = useRef(-1);
  const owed = useRef<() => void>(undefined);
  useEffect(() => {
    const endedNow = view.status !== 'playing' && playingGame.current === gameId;
    playingGame.current = view.status === 'playing' ? gameId : -1;
    if (endedNow && !restored) owed.current = () => onFinish?.({ view, hintsUsed });
    if (onShow) pay(owed);
  });
  useEffect(() => {
    const flush = (): void => pay(owed);
    addEventListener('pagehide', flush);
    return () => {
      removeEventListener('pagehide', flush);
      flush();
    };
  }, []);
}

function pay(owed: { current?: () => void }): void {
  const fire = owed.current;
  owed.current = undefined;
  fire?.();
}
