import { forwardRef, type ReactElement } from 'react';
import { Frame, type FrameProps } from '../primitives/Frame';
import { mergeProps } from '../primitives/merge-props';
import { classesFrom } from '../primitives/part';
import type { BugBusterOptions } from './options';
import { clickOnCard } from './parts/Board';
import { SceneContext } from './parts/context';
import { BugBusterLayout } from './tray/BugBusterLayout';
import { useBugBuster, type BugBusterGame } from './use-bug-buster';

export type BugBusterProps = BugBusterOptions & FrameProps;

/** Shows a game from `useBugBuster`, for when you need its state as well as the parts. */
export const BugBusterRoot = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  FrameProps & { game: BugBusterGame }
>(function BugBusterRoot({ game, ...props }, ref): ReactElement {
  const scene = { game, classOf: classesFrom(props.classNames) };
  return (
    <SceneContext.Provider value={scene}>
      <Frame
        props={props}
        getRootProps={(own) => game.getRootProps(mergeProps<'div'>(clickOnCard(game), own))}
        rootRef={ref}
      >
        <BugBusterLayout {...scene} ending={props.ending} />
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
