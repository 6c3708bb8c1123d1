import { createElement, type ReactElement } from 'react';
import type CoachPanel from '../coach/CoachPanel';
import { useLazy } from '../../shared/use-lazy';
import { useGame } from './context';

const loadPanel = (): Promise<{ default: typeof CoachPanel }> => import('../coach/CoachPanel');

/** Codes left and hints during play, then the review. Its code loads when it is first shown. */
export function MastermindCoach(): ReactElement {
  const game = useGame('Coach');
  const panel = useLazy(loadPanel, game.view.turnsLeft);
  return (
    <div className="games-extra" data-part="coach">
      {panel && createElement(panel, { game })}
    </div>
  );
}
