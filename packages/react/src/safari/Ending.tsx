import { par } from '@games/core/internal';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useEndingProps } from '../garden/Layout';
import { gardenSection } from '../messages/sections/garden';
import { Figures } from '../primitives/Figures';
import type { PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { BugBusterSafariButton } from './Button';
import { useSafariState, type SafariGame } from './game';

/** What playing the odds would have earned on each bug. */
export const usePars = (view: SafariGame['view']): readonly number[] =>
  useMemo(() => (view.status === 'playing' ? [] : par(view)), [view]);

type Own = {
  /** Your own ending, which comes first. In a tray, our sentence is then only spoken. */
  story?: ReactNode;
  /** Shown before the button that plays again. */
  children?: ReactNode;
};

function Ending({ story, children, ...props }: PropsOf<'div'> & Own): ReactElement | null {
  const { view, wording } = useSafariState(({ view, store }) => ({ view, wording: store.wording }));
  const pars = usePars(view);
  const own = useEndingProps(props);
  if (view.status === 'playing') return null;
  const caught = view.bugs.filter((bug) => bug.caught).length;
  return (
    <div {...own}>
      {story && (
        <div className="games-story" data-part="story">
          {story}
        </div>
      )}
      {!story && (
        <Figures
          figures={[
            [`${caught}/${view.rules.bugs}`, wording.messages.caughtFigure],
            [view.score, wording.texts(gardenSection).scoreFigure],
            [pars.reduce((sum, points) => sum + points, 0), wording.messages.parFigure],
          ]}
        />
      )}
      <div className="games-after">
        {children}
        <BugBusterSafariButton action="restart" />
      </div>
    </div>
  );
}

/** The bugs caught, the score and the way to play again. Shown once the safari is over. */
export const BugBusterSafariEnding = /* @__PURE__ */ definePart<'div', Own>(
  'BugBusterSafariEnding',
  Ending,
);
