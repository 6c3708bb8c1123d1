import {
  forwardRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import { Frame, type FrameProps } from '../shared/Frame';
import { classesFrom } from '../shared/part';
import { innerOf } from './inner';
import type { MastermindOptions } from './options';
import { MastermindBoard } from './parts/Board';
import { MastermindCoach } from './parts/Coach';
import { SceneContext, type Overlay } from './parts/context';
import { MastermindEntry } from './parts/Entry';
import { keypadShape, MastermindKeypad } from './parts/Keypad';
import { MastermindNotes } from './parts/Notes';
import {
  MastermindEnding,
  MastermindInstructions,
  MastermindStatus,
  MastermindTools,
} from './parts/Panels';
import { MastermindTreasure } from './parts/Treasure';
import { useMastermind, type MastermindGame } from './use-mastermind';
import { useMastermindRow } from './use-mastermind-row';

export type MastermindProps = MastermindOptions & FrameProps;

function Layout({ game, ending }: { game: MastermindGame; ending?: ReactNode }): ReactElement {
  const { rules, status } = game.view;
  const isWalkedThrough =
    innerOf(game).session.can.afterwards === 'walkthrough' && status !== 'playing';
  const size = { '--_turns': rules.maxTurns, '--_key-rows': keypadShape(game.digits.length).rows };
  return (
    <>
      <div className="games-play" style={size as CSSProperties}>
        <MastermindBoard field />
        <MastermindTreasure />
        <div className="games-hand">
          <MastermindInstructions />
          <MastermindStatus />
          {(game.coach || isWalkedThrough) && <MastermindCoach />}
          <MastermindKeypad />
          {innerOf(game).board.notesOpen && <MastermindNotes />}
          <MastermindEntry field={false} />
          {status !== 'playing' && ending}
          <MastermindEnding />
        </div>
      </div>
      <MastermindTools />
    </>
  );
}

type SceneProps = {
  game: MastermindGame;
  props: FrameProps;
  rootRef: Ref<HTMLDivElement>;
  children: ReactNode;
};

/** The root element, with all that the parts inside it need. */
export function SceneFrame({ game, props, rootRef, children }: SceneProps): ReactElement {
  const row = useMastermindRow(game);
  const [overlay, setOverlay] = useState<Overlay>();
  return (
    <SceneContext.Provider
      value={{ game, row, overlay, setOverlay, classOf: classesFrom(props.classNames) }}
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
      <Layout game={game} ending={props.ending} />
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
