import type { CSSProperties, HTMLAttributes, ReactElement, ReactNode, Ref } from 'react';
import type { ClassNames } from './context';
import { mergeProps, type PropGetter } from './merge-props';
import type { Optional } from './options';

type Tokens = { [token: `--games-${string}`]: string | number | undefined };

/** Props for a game's root element. `data-*`, `aria-*` and a div's own attributes and events are passed on too. */
export type FrameProps = Omit<HTMLAttributes<HTMLDivElement>, 'onPlay'> &
  Optional<{
    /** Added to the root's own class. */
    className?: string;
    /** Classes for the rows, pegs, keys and cells inside. */
    classNames?: ClassNames;
    /** Set on the root. A good place for `--games-*` tokens. */
    style?: CSSProperties | (CSSProperties & Tokens);
    /** Parts to show in place of the default layout. */
    children?: ReactNode;
    /** Shown under the result once the game is over: the place for a share button. Not used with `children`. */
    ending?: ReactNode;
    dir?: 'ltr' | 'rtl';
  }>;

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
  return (
    <div
      {...getRootProps(mergeProps<'div'>({ className: 'games' }, Object.fromEntries(passed)))}
      ref={rootRef}
    >
      <div className="games-card">{children}</div>
    </div>
  );
}
