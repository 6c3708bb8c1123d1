import type { View } from '@games/core/bug-buster';
import { forwardRef, type ReactElement } from 'react';
import { GardenRoot } from '../garden/Root';
import { storyOf, type GameFrameProps } from '../primitives/Frame';
import { DefaultLayout } from './DefaultLayout';
import type { BugBusterGame } from './game';
import { useSheet } from './Layout';
import type { BugBusterOptions } from './options';
import { useBugBuster } from './use-bug-buster';

export type BugBusterProps = BugBusterOptions & GameFrameProps<View>;

/**
 * Shows a game from `useBugBuster`, for when you need its state as well as the parts. With no
 * children it draws the default layout.
 */
export const BugBusterRoot = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  GameFrameProps<View> & {
    /** The result of `useBugBuster`. */
    game: BugBusterGame;
  }
>(function BugBusterRoot({ game, ...props }, ref): ReactElement {
  return (
    <GardenRoot
      game={game}
      props={props}
      rootRef={ref}
      Layout={DefaultLayout}
      Sheet={useSheet}
      story={storyOf(game, props)}
    />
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
