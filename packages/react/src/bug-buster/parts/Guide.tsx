import { createElement, type ReactElement } from 'react';
import { useLazy } from '../../shared/use-lazy';
import type GuidePanel from '../habits/GuidePanel';
import { useGame } from './context';

const loadPanel = (): Promise<{ default: typeof GuidePanel }> => import('../habits/GuidePanel');

/** The field guide and the odds switch during play, then the replay. Loaded only if there are habits or a coach. */
export function BugBusterGuide(): ReactElement | null {
  const game = useGame('Guide');
  const needed = game.coach || game.view.rules.species.length > 0;
  const panel = useLazy(needed && loadPanel, game.view.turnsLeft);
  return needed ? (
    <div className="games-extra" data-part="guide">
      {panel && createElement(panel, { game })}
    </div>
  ) : null;
}
