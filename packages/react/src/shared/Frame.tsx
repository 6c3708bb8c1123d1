import type { CSSProperties, ReactElement, ReactNode, Ref } from 'react';
import type { PropGetter } from './merge-props';
import { useDoubleTapGuard } from './use-double-tap-guard';
import type { CommonGame } from './game';
import type { CommonMessages } from './messages';

/** Props for a game's root element. `id`, `dir`, `data-*` and `aria-*` are passed on too. */
export type FrameProps = {
  /** Added to the root's own class. */
  className?: string;
  /** Set on the root. A good place for `--games-*` tokens. */
  style?: CSSProperties;
  /** Parts to show in place of the default layout. */
  children?: ReactNode;
  /** Shown under the result once the game is over: the place for a share button. Not used with `children`. */
  ending?: ReactNode;
  id?: string;
  dir?: 'ltr' | 'rtl';
};

type Props = {
  props: FrameProps;
  getRootProps: PropGetter<'div'>;
  rootRef: Ref<HTMLDivElement>;
  children: ReactNode;
};

export function Frame({ props, getRootProps, rootRef, children }: Props): ReactElement {
  const passed = Object.entries(props).filter(([name]) =>
    /^(data-|aria-|(id|dir|style)$)/.test(name),
  );
  const className = `games ${props.className ?? ''}`.trim();
  return (
    <div {...getRootProps(Object.fromEntries(passed))} className={className} ref={rootRef}>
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

export function Status({ game }: { game: CommonGame<unknown, CommonMessages> }): ReactElement {
  return (
    <>
      <p {...game.getStatusProps()} className="games-status" data-part="status" />
      <Notice>{game.notSaved && game.messages.notSaved}</Notice>
    </>
  );
}

export function insideRoot<Game>(game: Game | undefined, name: string, part: string): Game {
  if (game) return game;
  throw new Error(`<${name}${part}> must be inside <${name}> or <${name}Root>.`);
}
