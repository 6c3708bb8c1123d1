import { useMemo, type ComponentType, type ReactElement, type ReactNode, type Ref } from 'react';
import { useIsPlaced } from '../primitives/context';
import type { FrameProps, LayoutProps } from '../primitives/Frame';
import { mergeProps } from '../primitives/merge-props';
import { Root } from '../primitives/Root';
import { useGardenState, type GardenGame } from './game';

type Props = {
  game: GardenGame;
  props: FrameProps;
  rootRef: Ref<HTMLDivElement>;
  Layout: ComponentType<LayoutProps>;
  story: ReactNode;
  /** Shows the open panel. */
  Sheet: ComponentType;
};

/** The board answers its own clicks, and so does a control. */
const TAKEN =
  '[data-part=board], [role=grid], button, a[href], input, select, textarea, label, summary, [role=button], [contenteditable], [popover], fieldset:disabled';

/** A button must open something, so where the host's layout has no tray, a panel is shown under it. */
function UnplacedSheet({ Sheet }: Pick<Props, 'Sheet'>): ReactElement | null {
  const hasPanel = useGardenState(({ panel }) => !!panel);
  return !useIsPlaced('sheet') && hasPanel ? <Sheet /> : null;
}

export function GardenRoot({ game, props, rootRef, Layout, Sheet, story }: Props): ReactElement {
  const { children, ending } = props;
  // The root renders at each change, and the parts only when they have something new to draw.
  const content = useMemo(
    () =>
      children === undefined || children === null ? (
        <Layout ending={ending} story={story} />
      ) : (
        <>
          {children}
          <UnplacedSheet Sheet={Sheet} />
        </>
      ),
    [children, ending, story, Layout, Sheet],
  );
  const withClick = mergeProps<'div'>(
    {
      onClick(event) {
        const target = event.target as Element;
        // An open panel is there to be read, and a host's portal is not in the game.
        const taken = game.panel ? `${TAKEN}, .games-garden-sheet, .games-sheet` : TAKEN;
        if (event.currentTarget.contains(target) && !target.closest(taken))
          game.getBoardProps().onClick?.(event);
      },
    },
    props,
  );
  return (
    <Root family="BugBuster" game={game} props={withClick as FrameProps} rootRef={rootRef}>
      {content}
    </Root>
  );
}
