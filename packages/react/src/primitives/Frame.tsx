import type { CSSProperties, HTMLAttributes, ReactElement, ReactNode, Ref } from 'react';
import type { CommonMessages } from '../messages/sections/common';
import type { CommonGame } from './game';
import { mergeProps, type PropGetter, type PropsOf } from './merge-props';
import type { ClassNames } from './part';
import { useDoubleTapGuard } from './use-double-tap-guard';

type Tokens = { [token: `--games-${string}`]: string | number | undefined };

/** Props for a game's root element. `data-*`, `aria-*` and a div's own attributes and events are passed on too. */
export type FrameProps = Omit<HTMLAttributes<HTMLDivElement>, 'onPlay'> & {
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
};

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
      <div {...useDoubleTapGuard()} className="games-card">
        {props.children ?? children}
      </div>
    </div>
  );
}

/** It is there even when empty, since a live region is heard only if it exists before it is filled. */
export function Notice({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="games-notice" aria-live="polite">
      {children}
    </p>
  );
}

export function Status({
  game,
  props,
}: {
  game: CommonGame<unknown, CommonMessages>;
  props: PropsOf<'p'>;
}): ReactElement {
  return (
    <>
      <p
        {...game.getStatusProps(
          mergeProps<'p'>({ className: 'games-status', 'data-part': 'status' }, props),
        )}
      />
      <Notice>{game.notice}</Notice>
      {game.canTryAgain && <button {...game.getTryAgainProps()} className="games-button" />}
    </>
  );
}

export function insideRoot<Value>(value: Value | undefined, name: string, part: string): Value {
  if (value) return value;
  throw new Error(`<${name}${part}> must be inside <${name}> or <${name}Root>.`);
}
