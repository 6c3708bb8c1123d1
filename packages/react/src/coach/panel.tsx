import type { CoachMessages } from '../messages/sections/coach';
import type { ReasonMessages } from '../messages/sections/reasons';
import type { ReviewMessages } from '../messages/sections/review';
import type { Overlay, Scene } from '../peg-board/context';
import { useEffectBeforePaint, useKeyed } from '../primitives/use-store';
import type { ReactElement, ReactNode } from 'react';
import { Sheet } from '../primitives/tray';

/** What each of the coach's panels is given. */
export type PanelProps = Scene & { messages: CoachMessages & ReasonMessages & ReviewMessages };

/** It can be closed if it was opened. In a layout of the host's own it is simply there. */
export function ReviewSheet({
  game,
  classOf,
  title,
  children,
}: Scene & { title: ReactNode; children: ReactNode }): ReactElement {
  const close = game.panel === 'review' ? () => game.showPanel() : undefined;
  return (
    <Sheet {...{ game, classOf, title }} onClose={close} aria-live="polite">
      {children}
    </Sheet>
  );
}

/** Draws on the board for as long as the panel is shown. */
export function useOverlay({ setOverlay }: Scene, overlay: Overlay): void {
  const kept = useKeyed(JSON.stringify(overlay), () => overlay);
  useEffectBeforePaint(() => {
    setOverlay(kept);
    return () => setOverlay(undefined);
  }, [kept, setOverlay]);
}
