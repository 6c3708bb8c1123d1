// What Bug Buster's and the safari's hooks both give.
import type { Cell, CellOdds, Hop, Species } from '@games/core/bug-buster';
import type { AnyView } from '@games/session';
import type { GardenActions } from '@games/session/garden';
import type { ComponentProps } from 'react';
import type { PlayMessages } from '../messages/sections/bug-buster';
import { useGameStore } from '../primitives/context';
import type { AnyGame, CommonGame } from '../primitives/game';
import type { PropGetter } from '../primitives/merge-props';
import { useSelection, type Readable } from '../primitives/use-store';
import type { BugImages, Pose, Stage } from './stage';

/** The grid, the bug and its trail, as every game in the garden has them. */
export type Garden = Pick<GardenActions, 'pick' | 'showClick' | 'showHop' | 'replay'> & {
  /** The bug on show, and all its hops. */
  stage: Stage;
  /** Each valid pick's chance, while the player has the odds showing. */
  odds?: readonly CellOdds[];
  /** The player has asked to see the odds. */
  oddsShown: boolean;
  /** Shows or hides the odds. Each turn on which they show counts as one hint. */
  toggleOdds: () => void;
  /** The hops to draw, oldest first. The watched ones arrive one by one. */
  trail: readonly Hop[];
  /** The player has stepped back through the hops. */
  steppedBack: boolean;
  /** Every cell, row by row. */
  rows: readonly (readonly Cell[])[];
  /** Which picture of the bug to show. */
  pose: Pose;
  /** Your picture for that pose, if you gave one. */
  image?: string;
  /** Your pictures for every pose. */
  images?: BugImages;
  /** For the element around the whole game. */
  getRootProps: PropGetter<'div'>;
  /** For the area around the grid, where a click is "outside". */
  getBoardProps: PropGetter<'div'>;
  /** Inside it, give each row `role="row"`, and wrap each button in `role="gridcell"`. */
  getGridProps: PropGetter<'div'>;
  /** For a cell's button, with its name and its place in the tab order. */
  getCellProps: (cell: Cell, props?: ComponentProps<'button'>) => ComponentProps<'button'>;
};

type GardenView = AnyView & { rules: { species: readonly Species[]; randomness: number } };

export type GardenGame = CommonGame<GardenView, PlayMessages> & Garden & Pick<AnyGame, 'store'>;

/** For the parts that serve both games. */
export function useGardenState<Chosen>(select: (game: GardenGame) => Chosen): Chosen {
  return useSelection(useGameStore<Readable<GardenGame>>('BugBuster'), select);
}
