import type { View } from '@games/core/safari';
import { forwardRef, type ReactElement } from 'react';
import { GardenRoot } from '../garden/Root';
import { storyOf, type GameFrameProps } from '../primitives/Frame';
import { DefaultLayout } from './DefaultLayout';
import type { SafariGame } from './game';
import { useSheet } from './Layout';
import { useSafari, type SafariOptions } from './use-safari';

export type BugBusterSafariProps = SafariOptions & GameFrameProps<View>;

/**
 * Shows a game from `useSafari`, for when you need its state as well as the parts. With no children
 * it draws the default layout.
 */
export const BugBusterSafariRoot = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  GameFrameProps<View> & {
    /** The result of `useSafari`. */
    game: SafariGame;
  }
>(function BugBusterSafariRoot({ game, ...props }, ref): ReactElement {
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
 * Five bugs, each with a secret habit: watch another hop, or swat. It works with no props.
 * @example <BugBusterSafari coach />
 */
export const BugBusterSafari = /* @__PURE__ */ forwardRef<HTMLDivElement, BugBusterSafariProps>(
  function BugBusterSafari(props, ref): ReactElement {
    return <BugBusterSafariRoot {...props} game={useSafari(props)} ref={ref} />;
  },
);
