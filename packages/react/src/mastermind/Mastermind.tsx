import type { View } from '@games/core/mastermind';
import { forwardRef, useMemo, type ReactElement } from 'react';
import { useMastermindState, type MastermindGame } from '../peg-board/game';
import { useHelp } from '../peg-board/Help';
import type { MastermindOptions } from '../peg-board/options';
import { useIsPlaced } from '../primitives/context';
import { storyOf, type GameFrameProps } from '../primitives/Frame';
import { OnDemand } from '../primitives/on-demand';
import { Root } from '../primitives/Root';
import { DefaultLayout } from './DefaultLayout';
import { loadCoach } from './loaders';
import { coachPanelOf } from './Tray';
import { useMastermind } from './use-mastermind';

export type MastermindProps = MastermindOptions & GameFrameProps<View>;

/** A button must open something, so a panel that the host's layout has no part for is shown under it. */
function UnplacedPanels(): ReactElement {
  const help = useHelp();
  const shows = useMastermindState(coachPanelOf);
  const [hasHelp, hasCoach] = [useIsPlaced('help'), useIsPlaced('coach')];
  return (
    <>
      {!hasHelp && help}
      {!hasCoach && shows && <OnDemand load={loadCoach} props={{ shows }} />}
    </>
  );
}

/**
 * Shows a game from `useMastermind` or `usePuzzle`, for when you need its state as well as the
 * parts. With no children it draws the default layout.
 */
export const MastermindRoot = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  GameFrameProps<View> & {
    /** The result of `useMastermind` or `usePuzzle`. */
    game: MastermindGame;
  }
>(function MastermindRoot({ game, children, ending, ...props }, ref): ReactElement {
  const story = storyOf(game, props);
  // The root renders at each change, and the parts only when they have something new to draw.
  const content = useMemo(
    () =>
      children === undefined || children === null ? (
        <DefaultLayout ending={ending} story={story} />
      ) : (
        <>
          {children}
          <UnplacedPanels />
        </>
      ),
    [children, ending, story],
  );
  return (
    <Root family="Mastermind" game={game} props={props} rootRef={ref}>
      {content}
    </Root>
  );
});

/**
 * Crack the password from the clues. It works with no props.
 * @example <Mastermind rules="classic" storageKey="mastermind" />
 */
export const Mastermind = /* @__PURE__ */ forwardRef<HTMLDivElement, MastermindProps>(
  function Mastermind(props, ref): ReactElement {
    return <MastermindRoot {...props} game={useMastermind(props)} ref={ref} />;
  },
);
