import type { View } from '@games/core/bug-buster';
import type { BugBusterSession } from '@games/session/games/bug-buster';
import type { Garden } from '../garden/game';
import type { GardenWording } from '../garden/use-garden-game';
import type { PlayMessages } from '../messages/sections/bug-buster';
import { useGameStore } from '../primitives/context';
import type { CommonGame } from '../primitives/game';
import type { ActionsOf, GameStore } from '../primitives/game-store';
import { useSelection } from '../primitives/use-store';
import type { BugBusterActions } from './options';

export type BugBusterGame = CommonGame<View, PlayMessages> &
  BugBusterActions &
  Garden & {
    /**
     * What the parts read the game from, with `getState()`, `subscribe(listener)`, `actions` and
     * `wording`. It lasts through play, and is replaced when a prop such as `messages` or a
     * controlled `view` changes.
     */
    store: GameStore<BugBusterGame, ActionsOf<BugBusterSession>, GardenWording<PlayMessages>>;
  };

/**
 * For a part of your own, inside `<BugBuster>`. It renders again only when what you pick changes.
 * @example const score = useBugBusterState((game) => game.view.score);
 */
export function useBugBusterState<Chosen>(select: (game: BugBusterGame) => Chosen): Chosen {
  return useSelection(useGameStore<BugBusterGame['store']>('BugBuster'), select);
}
