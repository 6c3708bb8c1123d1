// The types of an element's properties. They are written out, since the components' own would need React's.
import type { GameError } from '@games/core';
import type * as bugBuster from '@games/core/bug-buster';
import type * as mastermind from '@games/core/mastermind';
import type { Help } from '@games/core/progress';
import type * as puzzle from '@games/core/puzzle';
import type * as safari from '@games/core/safari';
import type { GameStorage, HostHandlers } from '@games/session';

type Switches<Name extends string> = Partial<Record<Name, boolean>>;

type EveryGame<Move, View> = Omit<HostHandlers<Move>, 'onUndo'> &
  Switches<'coach' | 'allowGiveUp' | 'playAgain' | 'readOnly' | 'offerHelp'> & {
    seed?: string;
    storageKey?: string;
    storage?: GameStorage;
    view?: View | null;
    gameId?: string | number;
    hintsUsed?: number;
    messages?: Record<string, unknown>;
    /** A whole language as plain data, in place of the one that `lang` chooses. */
    catalogue?: object;
    /** Text to show once the game is over, if no child has `slot="ending"`. */
    ending?: string;
    /** Your own ending, in place of our picture, sentence and figures. Give nothing to keep ours. A node goes inside the shadow root, where the page's styles do not reach it. */
    renderEnding?: (result: { view: View; help: Help }) => string | Node | false | null | undefined;
    /** `wood` is a board game. `plain` takes your page's font and colours, and `--games-accent`. */
    skin?: 'wood' | 'plain';
    /** `ltr` or `rtl`, in place of the language's direction. An ancestor's has no effect. */
    dir?: string;
    onMove?: (event: { move: Move; turn: number; view: View }) => void;
    onRefuse?: (event: { error: GameError }) => void;
    onHint?: (event: { turn: number }) => void;
    onFinish?: (event: { view: View; hintsUsed: number; help?: Help }) => void;
  };

type PegBoard<View> = EveryGame<mastermind.Code, View> & {
  rules?: mastermind.PresetName | Partial<mastermind.Rules>;
  secret?: mastermind.Code | string;
  /** A word and a prize that show only after a win, as the playground writes them. */
  scrambled?: string;
  display?: 'digits' | 'colors';
  /** Text, or a DOM node to copy with the name to speak for it. */
  symbols?: readonly (string | { content: string | Node; label: string })[];
  checkNotes?: boolean;
  onExit?: () => void;
};

type Garden<Move, View> = EveryGame<Move, View> & {
  images?: { alive?: string; winning?: string; killed?: string };
};

export type MastermindSettings = PegBoard<mastermind.View> &
  Pick<HostHandlers<mastermind.Code>, 'onUndo'> &
  Switches<'allowUndo' | 'trickster' | 'confirmRepeats'>;

/** `attempts` is always given. It is optional so that a `MastermindElement` is still a `PuzzleElement`. */
export type PuzzleSettings = PegBoard<mastermind.View & Partial<puzzle.View>> & {
  level?: puzzle.Level;
  clues?: readonly mastermind.Turn[];
};

export type BugBusterSettings = Garden<bugBuster.Cell, bugBuster.View> & {
  rules?: bugBuster.PresetName | Partial<bugBuster.Rules>;
  onExit?: () => void;
};

export type SafariSettings = Garden<safari.Move, safari.View> & {
  rules?: Partial<safari.Rules>;
  defaultCoaching?: boolean;
};
