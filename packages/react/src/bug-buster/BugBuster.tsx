import { forwardRef, type ReactElement } from 'react';
import { Frame, type FrameProps } from '../shared/Frame';
import { mergeProps } from '../shared/merge-props';
import { classesFrom } from '../shared/part';
import { BugBusterBoard, clickOnCard } from './parts/Board';
import { SceneContext } from './parts/context';
import { BugBusterGuide } from './parts/Guide';
import { BugBusterHops } from './parts/Hops';
import type { BugBusterOptions } from './options';
import { BugBusterEnding, BugBusterScore, BugBusterStatus, BugBusterTools } from './parts/Panels';
import { useBugBuster, type BugBusterGame } from './use-bug-buster';

export type BugBusterProps = BugBusterOptions & FrameProps;

/** Shows a game from `useBugBuster`, for when you need its state as well as the parts. */
export const BugBusterRoot = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  FrameProps & { game: BugBusterGame }
>(function BugBusterRoot({ game, ...props }, ref): ReactElement {
  return (
    <SceneContext.Provider value={{ game, classOf: classesFrom(props.classNames) }}>
      <Frame
        props={props}
        getRootProps={(own) => game.getRootProps(mergeProps<'div'>(clickOnCard(game), own))}
        rootRef={ref}
      >
        <div className="games-layout">
          <BugBusterScore />
          <BugBusterBoard />
          <div className="games-side">
            <BugBusterHops />
            <BugBusterStatus />
            {game.view.status !== 'playing' && props.ending}
            <BugBusterEnding />
            <BugBusterTools />
          </div>
          <BugBusterGuide />
        </div>
      </Frame>
    </SceneContext.Provider>
  );
});

/**
 * Predict where the bug hops. It works with no props.
 * @example <BugBuster rules={{ width: 5, height: 5 }} />
 */
export const BugBuster = /* @__PURE__ */ forwardRef<HTMLDivElement, BugBusterProps>(
  function BugBuster(props, ref): ReactElement {
    return <BugBusterRoot {...props} game={useBugBuster(props)} ref={ref} />;
  },
);
