import type { Overlay } from '@games/session/peg-board';
import type { ReactElement, ReactNode } from 'react';
import type { CoachMessages } from '../messages/sections/coach';
import type { LoadingMessages } from '../messages/sections/loading';
import type { ReasonMessages } from '../messages/sections/reasons';
import type { ReviewMessages } from '../messages/sections/review';
import type { MastermindGame } from '../peg-board/game';
import { Sheet } from '../primitives/Sheet';
import { useEffectBeforePaint, useKeyed } from '../primitives/use-store';

/** The tray shows one of the coach's pieces at a time. With no `shows`, it is whichever is due. */
export type CoachProps = { shows?: 'hint' | 'skill' | 'review' };

/** What each of the coach's panels is given. */
export type PanelProps = {
  game: MastermindGame;
  messages: CoachMessages & ReasonMessages & ReviewMessages & LoadingMessages;
};

/** It can be closed if it was opened. In a layout of the host's own it is simply there. */
export function ReviewSheet({
  game,
  title,
  children,
}: PanelProps & { title: ReactNode; children: ReactNode }): ReactElement {
  const close = game.panel === 'review' ? game.showPanel : undefined;
  return (
    <Sheet title={title} onClose={close} aria-live="polite">
      {children}
    </Sheet>
  );
}

/** Draws on the board for as long as the panel is shown. */
export function useOverlay({ game }: PanelProps, overlay: Overlay): void {
  const { showOverlay } = game.store.actions;
  const kept = useKeyed(JSON.stringify(overlay), () => overlay);
  useEffectBeforePaint(() => {
    showOverlay(kept);
    return () => showOverlay();
  }, [kept, showOverlay]);
}
