import { forwardRef, type ReactElement } from 'react';
import { Frame, type FrameProps } from '../shared/Frame';
import { MastermindBoard } from './parts/Board';
import { MastermindCoach } from './parts/Coach';
import { GameContext } from './parts/context';
import { MastermindEntry, MastermindKeypad } from './parts/Controls';
import type { MastermindOptions } from './options';
import { MastermindEnding, MastermindInstructions, MastermindStatus } from './parts/Panels';
import { MastermindTools } from './parts/Tools';
import { MastermindTreasure } from './parts/Treasure';
import { useMastermind, type MastermindGame } from './use-mastermind';

export type MastermindProps = MastermindOptions & FrameProps;

/** Shows a game from `useMastermind`, for when you need its state as well as the parts. */
export const MastermindRoot = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  FrameProps & { game: MastermindGame }
>(function MastermindRoot({ game, ...props }, ref): ReactElement {
  return (
    <GameContext.Provider value={game}>
      <Frame props={props} getRootProps={game.getRootProps} rootRef={ref}>
        <div className="games-layout">
          <MastermindInstructions />
          <MastermindBoard />
          <div className="games-controls">
            <MastermindTreasure />
            <MastermindStatus />
            <MastermindEntry />
            <MastermindKeypad />
            {game.view.status !== 'playing' && props.ending}
            <MastermindEnding />
          </div>
          {game.coach && <MastermindCoach />}
          <MastermindTools />
        </div>
      </Frame>
    </GameContext.Provider>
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
