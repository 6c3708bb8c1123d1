import type { View } from '@games/core/puzzle';
import { forwardRef, type ReactElement } from 'react';
import type { GameFrameProps } from '../primitives/Frame';
import { MastermindRoot } from './Mastermind';
import { usePuzzle, type PuzzleOptions } from './use-puzzle';

export type MastermindPuzzleProps = PuzzleOptions & GameFrameProps<View>;

/**
 * A few answered guesses, and the one code that fits them. It takes Mastermind's parts as children.
 * @example <MastermindPuzzle rules={{ length: 3, min: 0 }} level={2} />
 */
export const MastermindPuzzle = /* @__PURE__ */ forwardRef<HTMLDivElement, MastermindPuzzleProps>(
  function MastermindPuzzle(props, ref): ReactElement {
    return (
      <MastermindRoot {...(props as GameFrameProps<unknown>)} game={usePuzzle(props)} ref={ref} />
    );
  },
);
