import { forwardRef, type ReactElement } from 'react';
import { Frame, type FrameProps } from '../frame/Frame';
import { MastermindBoard } from './Board';
import { MastermindCoach } from './Coach';
import { GameContext } from './context';
import { MastermindEntry, MastermindKeypad } from './Controls';
import type { MastermindOptions } from './options';
import { MastermindEnding, MastermindInstructions, MastermindStatus } from './Panels';
import { MastermindTreasure } from './Treasure';
import { useMastermind, type MastermindGame } from './use-mastermind';

export type MastermindProps = MastermindOptions & FrameProps;

/** Shows a game from `useMastermind`, for when you need its state as well as the parts. */
export const MastermindRoot = forwardRef<HTMLDivElement, FrameProps & { game: MastermindGame }>(
  function MastermindRoot({ game, ...props }, ref): ReactElement {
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
          </div>
        </Frame>
      </GameContext.Provider>
    );
  },
);

/**
 * Crack the password from the clues. It works with no props.
 * @example <Mastermind rules="classic" storageKey="mastermind" />
 */
export const Mastermind = forwardRef<HTMLDivElement, MastermindProps>(
  function Mastermind(props, ref): ReactElement {
    return <MastermindRoot {...props} game={useMastermind(props)} ref={ref} />;
  },
);
