import type { Cell, PresetName, Rules, View } from '@games/core/bug-buster';
import type { Actions } from '@games/session';
import type { GardenOptions } from '../garden/options';
import type { Optional, RulesOption } from '../primitives/options';

export type BugBusterActions = Actions<Cell>;

export type BugBusterOptions = Optional<
  GardenOptions<View, Cell> & {
    /**
     * A preset's name, or changes to the default rules. A change in its values starts a new game.
     * Impossible rules throw.
     * @default 'classic'
     */
    rules?: RulesOption<PresetName, Rules>;
  }
>;
