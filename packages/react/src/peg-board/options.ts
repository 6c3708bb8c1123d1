import type {
  Code,
  ParseError,
  PlayError,
  PresetName,
  Rules,
  UndoError,
  View,
} from '@games/core/mastermind';
import type { Actions, HostHandlers } from '@games/session';
import type { Optional, Refusal, RulesOption, SessionOptions } from '../primitives/options';
import type { MastermindMessages } from '../messages/ready-made';
import type { PegSymbol } from './terms';

export type GuessError = ParseError | PlayError | UndoError;

/** Why a guess or an undo was refused. A refusal from your own `onPlay` is passed on as you gave it. */
export type MastermindError = Refusal<GuessError>;

/** `play` takes a code, or text as a player would type it. */
export type MastermindActions = Actions<Code | string> & {
  /** Takes back the last guess, and keeps the notes. It counts as a hint. */
  undo: () => void;
};

export type MastermindOptions = Optional<
  SessionOptions<View, Code, MastermindError, MastermindActions> &
    Pick<HostHandlers<Code>, 'onUndo'> & {
      /** Shows a button that takes back the last guess. */
      allowUndo?: boolean;
      /** A preset's name, or changes to the default rules. Changing it starts a new game. */
      rules?: RulesOption<PresetName, Rules>;
      /** The first game's password, as a code or as text. Anyone can read it in the page's source. */
      secret?: Code | string;
      /** Asks before a guess that was played already costs another turn. */
      confirmRepeats?: boolean;
      /** Points out, without refusing it, a row that goes against the player's own notes. */
      checkNotes?: boolean;
      /** Commits to no password, and gives the true answer that leaves the most codes. It loads on demand. */
      trickster?: boolean;
      /** Plain pegs with counts, or coloured pegs with key pegs. Colours by default if a password may repeat. */
      display?: 'digits' | 'colors';
      /** What the pegs show, from the lowest digit up. Text can be typed too. */
      symbols?: readonly PegSymbol[];
      /** Replaces any of the strings, spoken ones too. */
      messages?: MastermindMessages;
    }
>;
