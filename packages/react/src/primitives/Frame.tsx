import type { Help } from '@games/session';
import type { CSSProperties, HTMLAttributes, ReactElement, ReactNode, Ref } from 'react';
import type { ClassNames } from './context';
import { mergeProps, type PropGetter } from './merge-props';
import type { Optional } from './options';
import { GROUP } from './roles';

type Tokens = { [token: `--games-${string}`]: string | number | undefined };

/** Props for a game's root element. `data-*`, `aria-*` and a div's own attributes and events are passed on too. */
export type FrameProps = Omit<HTMLAttributes<HTMLDivElement>, 'onPlay'> &
  Optional<{
    /** Added to the root's own class. */
    className?: string;
    /** Your classes for each `row`, `hole`, `peg`, `clue`, `key`, `cell`, `bug` and `button` inside. */
    classNames?: ClassNames;
    /**
     * Set on the root. A good place for `--games-*` tokens. Given a definite height, the game fits
     * it.
     */
    style?: CSSProperties | (CSSProperties & Tokens);
    /** Parts to show in place of the default layout. */
    children?: ReactNode;
    /** Shown under the result once the game is over: the place for a share button. Not used with `children`. */
    ending?: ReactNode;
    /**
     * `wood` is a board game. `plain` takes your page's font and colours, and `--games-accent`.
     * @default 'wood'
     */
    skin?: 'wood' | 'plain';
    /**
     * The direction of the text. It does not follow the page's.
     * @default that of the messages' language
     */
    dir?: 'ltr' | 'rtl';
  }>;

/** The props of a game that has an ending. */
export type GameFrameProps<View> = FrameProps &
  Optional<{
    /** Your own ending, in place of our picture, sentence and figures. Give nothing to keep ours. Not used with `children`. */
    renderEnding?: (result: { view: View; help: Help }) => ReactNode;
  }>;

/** What a default layout is given. `story` is the host's own ending, once the game is over. */
export type LayoutProps = { ending?: ReactNode; story?: ReactNode };

export function storyOf<View extends { status: string }>(
  { view, help }: { view: View; help: Help },
  { renderEnding }: GameFrameProps<View>,
): ReactNode {
  return (view.status !== 'playing' && renderEnding?.({ view, help })) || undefined;
}

type Props = {
  props: FrameProps;
  getRootProps: PropGetter<'div'>;
  rootRef: Ref<HTMLDivElement>;
  children: ReactNode;
};

const ATTRIBUTE =
  /^(data-|aria-|on[A-Z]|(id|dir|style|className|title|lang|role|hidden|inert|tabIndex|translate|slot)$)/;
const GAME_CALLBACK = /^on(Play|Move|Refuse|Finish|Hint|Exit|Restart|Retry|Undo|GiveUp|Secret)$/;

export function Frame({ props, getRootProps, rootRef, children }: Props): ReactElement {
  const passed = Object.entries(props).filter(
    ([name]) => ATTRIBUTE.test(name) && !GAME_CALLBACK.test(name),
  );
  const own = { className: 'games-root', role: GROUP, 'data-skin': props.skin ?? 'wood' };
  return (
    <div {...getRootProps(mergeProps<'div'>(own, Object.fromEntries(passed)))} ref={rootRef}>
      <div className="games-card">{children}</div>
    </div>
  );
}
