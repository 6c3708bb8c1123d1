import type { ReactElement, ReactNode } from 'react';
import { gardenSection } from '../../messages/sections/garden';
import { GiveUp } from '../../primitives/GiveUp';
import { More, Tool, type TrayScene } from '../../primitives/tray';
import type { GardenScene } from '../parts/context';

const GUIDE = 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14';
const ODDS = 'M19 5 5 19M7 4.5a2.5 2.5 0 1 0 .01 0M17 14.5a2.5 2.5 0 1 0 .01 0';
const REVIEW = 'M10 3a7 7 0 1 0 .01 0M15 15l6 6';

function PanelTool({
  game,
  panel,
  ...props
}: TrayScene & { panel: 'guide' | 'review'; icon: string; children: string }): ReactElement {
  const isOpen = game.panel === panel;
  return (
    <Tool
      {...props}
      aria-expanded={isOpen}
      data-opens={panel}
      onClick={() => game.showPanel(isOpen ? undefined : panel)}
    />
  );
}

type ToolsProps = TrayScene & GardenScene & { hasGuide: boolean; children?: ReactNode };

/** The quiet row during play. `children` are a game's own tools. */
export function Tools({ hasGuide, children, ...scene }: ToolsProps): ReactElement | null {
  const { game, classOf } = scene;
  const messages = game.texts(gardenSection);
  const hasOdds = game.coach && !game.readOnly && !game.waiting;
  if (!hasGuide && !hasOdds && !game.canGiveUp) return null;
  return (
    <div className="games-tools" data-part="tools">
      {hasGuide && (
        <PanelTool {...scene} panel="guide" icon={GUIDE}>
          {messages.guideTool}
        </PanelTool>
      )}
      {children}
      {hasOdds && (
        <Tool icon={ODDS} classOf={classOf} aria-pressed={game.oddsShown} onClick={game.toggleOdds}>
          {messages.oddsTool}
        </Tool>
      )}
      {game.canGiveUp && (
        <More {...scene}>
          {/* The menu may cover the status, which asks the same. */}
          {game.confirmingGiveUp && <p aria-hidden>{game.messages.askGiveUp}</p>}
          <GiveUp {...scene} />
        </More>
      )}
    </div>
  );
}

type AfterProps = TrayScene & { ending: ReactNode; canRestart: boolean; hasReview: boolean };

/** What follows the figures of an ending. */
export function After({ ending, canRestart, hasReview, ...scene }: AfterProps): ReactElement {
  const { game, classOf } = scene;
  return (
    <div className="games-after">
      {hasReview && (
        <PanelTool {...scene} panel="review" icon={REVIEW}>
          {game.texts(gardenSection).reviewTool}
        </PanelTool>
      )}
      {ending}
      {canRestart && (
        <button {...game.getRestartProps()} className={classOf('button')} data-primary="">
          {game.messages.playAgain}
        </button>
      )}
    </div>
  );
}
