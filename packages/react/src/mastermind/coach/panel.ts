import type { Overlay, Scene } from '../parts/context';
import { useEffectBeforePaint, useKeyed } from '../../shared/use-store';
import type { CoachMessages } from './messages';
import type { ReasonMessages } from './reasons';

/** What each of the coach's panels is given. */
export type PanelProps = Scene & { messages: CoachMessages & ReasonMessages };

/** Draws on the board for as long as the panel is shown. */
export function useOverlay({ setOverlay }: Scene, overlay: Overlay): void {
  const kept = useKeyed(JSON.stringify(overlay), () => overlay);
  useEffectBeforePaint(() => {
    setOverlay(kept);
    return () => setOverlay(undefined);
  }, [kept, setOverlay]);
}
