import type { Encounter, Move, Species, Suspect, View } from '@games/core/safari';
import type { Actions } from '@games/session';
import type { SafariSession } from '@games/session/games/safari';
import type { Garden } from '../garden/game';
import type { GardenWording } from '../garden/use-garden-game';
import { useGameStore } from '../primitives/context';
import type { CommonGame } from '../primitives/game';
import type { ActionsOf, GameStore } from '../primitives/game-store';
import type { PropGetter } from '../primitives/merge-props';
import { useSelection } from '../primitives/use-store';
import type { Trial } from './trial';
import type { Messages } from './wording';

export type SafariActions = Actions<Move>;

export type SafariGame = CommonGame<View, Messages> &
  SafariActions &
  Garden & {
    /**
     * The finished bug on show: just after a catch or an escape, and once the safari is over. It
     * stays until `showBug()`, the watch button or a cell calls the next, at no cost.
     */
    encounter?: Encounter;
    /** Shows one of `view.bugs`, or with no index the present bug. */
    showBug: (index?: number) => void;
    /** How each species stands with the present bug. Show more than `met` only while `coaching`. */
    suspects: readonly Suspect[];
    /** The species that the player has crossed off for this bug. */
    crossedOff: readonly Species[];
    /** Crosses a species off, or brings it back. */
    crossOff: (species: Species) => void;
    /** The species that is being tried on the board: where it would hop next, or the hop that rules it out. */
    trial?: Trial;
    /** While `coaching`, tries a species until the next move, or stops trying it. */
    trySpecies: (species: Species) => void;
    /** There is a `coach`, and it is switched on. */
    coaching: boolean;
    /** Switches the coach on or off. The choice is saved, and lasts into the next safari. */
    toggleCoaching: () => void;
    /**
     * What the parts read the game from, with `getState()`, `subscribe(listener)`, `actions` and
     * `wording`. It lasts through play, and is replaced when a prop such as `messages` or a
     * controlled `view` changes.
     */
    store: GameStore<SafariGame, ActionsOf<SafariSession>, GardenWording<Messages>>;
    /** For the button that watches another hop, and calls the next bug when one is done with. */
    getWatchProps: PropGetter<'button'>;
  };

/**
 * For a part of your own, inside `<BugBusterSafari>`. It renders again only when what you pick changes.
 * @example const worth = useSafariState((game) => game.view.worth);
 */
export function useSafariState<Chosen>(select: (game: SafariGame) => Chosen): Chosen {
  return useSelection(useGameStore<SafariGame['store']>('BugBuster'), select);
}
