import { useMemo, useRef, useState } from 'react';
import type { ReactElement, ReactNode, Ref } from 'react';
import { SurroundingsContext } from './context';
import { Frame, type FrameProps } from './Frame';
import type { AnyGame } from './game';
import type { PropGetter } from './merge-props';
import { joinRefs } from './refs';
import { useStable } from './use-store';
import { useTray } from './use-tray';

type Props = {
  /** The start of the names of the parts that belong inside. */
  family: string;
  game: AnyGame & { getRootProps: PropGetter<'div'> };
  props: FrameProps;
  rootRef: Ref<HTMLDivElement>;
  children: ReactNode;
};

/** A game's root element. It gives the store to the parts inside it, and looks after their panels. */
export function Root({ family, game, props, rootRef, children }: Props): ReactElement {
  const { store } = game;
  const classNames = useStable(props.classNames);
  const [placed] = useState(() => new Set<string>());
  const surroundings = useMemo(
    () => ({ family, store, classNames, placed }),
    [family, store, classNames, placed],
  );
  const root = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/refs -- it is only handed on
  const ref = useMemo(() => joinRefs(root, rootRef), [rootRef]);
  useTray(root, game);
  return (
    <SurroundingsContext.Provider value={surroundings}>
      <Frame props={props} getRootProps={game.getRootProps} rootRef={ref}>
        {children}
      </Frame>
    </SurroundingsContext.Provider>
  );
}
