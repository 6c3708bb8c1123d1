import { forwardRef, useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { layoutSection } from '../messages/sections/layout';
import { Frame, type FrameProps } from '../primitives/Frame';
import { classesFrom } from '../primitives/part';
import { innerOf } from './inner';
import type { MastermindOptions } from './options';
import { SceneContext, type Overlay } from '../peg-board/context';
import { Table } from './Layout';
import { useMastermind, type MastermindGame } from './use-mastermind';
import { useMastermindRow } from '../peg-board/use-mastermind-row';

export type MastermindProps = MastermindOptions & FrameProps;

type SceneProps = {
  game: MastermindGame;
  props: FrameProps;
  rootRef: Ref<HTMLDivElement>;
  children: ReactNode;
};

/** The root element, with all that the parts inside it need. */
export function SceneFrame({ game, props, rootRef, children }: SceneProps): ReactElement {
  const row = useMastermindRow(game);
  const { wording } = innerOf(game);
  const words = wording.texts(layoutSection);
  const [overlay, setOverlay] = useState<Overlay>();
  return (
    <SceneContext.Provider
      value={{ game, row, words, overlay, setOverlay, classOf: classesFrom(props.classNames) }}
    >
      <Frame props={props} getRootProps={game.getRootProps} rootRef={rootRef}>
        {children}
      </Frame>
    </SceneContext.Provider>
  );
}

/** Shows a game from `useMastermind`, for when you need its state as well as the parts. */
export const MastermindRoot = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  FrameProps & { game: MastermindGame }
>(function MastermindRoot({ game, ...props }, ref): ReactElement {
  return (
    <SceneFrame game={game} props={props} rootRef={ref}>
      <Table ending={props.ending} />
    </SceneFrame>
  );
});

/**
 * Crack the password from the clues. It works with no props.
 * @example <Mastermind rules="classic" storageKey="mastermind" />
 */
export const Mastermind = /* @__PURE__ */ forwardRef<HTMLDivElement, MastermindProps>(
  function Mastermind(props, ref): ReactElement {
    return <MastermindRoot {...props} game={useMastermind(props)} ref={ref} />;
  },
);
