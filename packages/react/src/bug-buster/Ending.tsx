import type { ReactElement, ReactNode } from 'react';
import { useEndingProps } from '../garden/Layout';
import { gardenSection } from '../messages/sections/garden';
import { lookFor, useActionButton } from '../primitives/common-buttons';
import { Figures, type Figure } from '../primitives/Figures';
import type { PropsOf } from '../primitives/merge-props';
import { OnDemand } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { BugBusterButton, offersAnother } from './Button';
import { useBugBusterState, type BugBusterGame } from './game';
import { loadGuidePanel } from './Guide';

function figuresOf({ view, coach, help, store }: BugBusterGame): Figure[] {
  const messages = store.wording.texts(gardenSection);
  const figures: Figure[] = [
    [view.score, messages.scoreFigure],
    [`${view.history.length}/${view.rules.maxTurns}`, messages.movesFigure],
  ];
  return coach ? [...figures, [help.hints, messages.hintsFigure(help.hints)]] : figures;
}

type Own = {
  /** Your own ending, which comes first. In a tray, our sentence is then only spoken. */
  story?: ReactNode;
  /**
   * Begins with the species, the score and the moves used.
   * @default false
   */
  figures?: boolean;
  /** Shown before the button that plays again. */
  children?: ReactNode;
};

function Ending({ figures, story, children, ...props }: PropsOf<'div'> & Own): ReactElement | null {
  const game = useBugBusterState((whole) => whole.view.status !== 'playing' && whole);
  const own = useEndingProps(props);
  const restart = useActionButton('restart', useBugBusterState(lookFor('restart', {})), {});
  if (!game || !(offersAnother(game) || figures || story || children)) return null;
  return (
    <div {...own}>
      {story && (
        <div className="games-story" data-part="story">
          {story}
        </div>
      )}
      {figures && game.view.species && (
        <div className="games-reveal" aria-live="polite">
          <OnDemand load={loadGuidePanel} props={{ piece: 'species' }} />
        </div>
      )}
      {figures && <Figures figures={figuresOf(game)} />}
      <div className="games-after">
        {children}
        {/* A story hides the sentence that says to click the bug first. */}
        {story ? restart : <BugBusterButton action="restart" />}
      </div>
    </div>
  );
}

/** Offers another game after a catch, or once the winning bug has been clicked. */
export const BugBusterEnding = /* @__PURE__ */ definePart<'div', Own>('BugBusterEnding', Ending);
