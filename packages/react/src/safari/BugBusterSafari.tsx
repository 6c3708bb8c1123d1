import { forwardRef, type ReactElement } from 'react';
import { Frame, type FrameProps } from '../primitives/Frame';
import { mergeProps } from '../primitives/merge-props';
import { classesFrom } from '../primitives/part';
import { clickOnCard } from '../bug-buster/parts/Board';
import { SafariLayout } from './SafariLayout';
import { useSafari, type SafariGame, type SafariOptions } from './use-safari';

type RootProps = Omit<FrameProps, 'children'>;

export type BugBusterSafariProps = SafariOptions & RootProps;

/** Shows a safari from `useSafari`, for when you need its state as well. */
export const BugBusterSafariRoot = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  RootProps & { game: SafariGame }
>(function BugBusterSafariRoot({ game, ...props }, ref): ReactElement {
  return (
    <Frame
      props={props}
      getRootProps={(own) => game.getRootProps(mergeProps<'div'>(clickOnCard(game), own))}
      rootRef={ref}
    >
      <SafariLayout game={game} classOf={classesFrom(props.classNames)} ending={props.ending} />
    </Frame>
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
