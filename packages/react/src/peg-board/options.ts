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
      /**
       * Offers Undo under More, which takes the last guess back into the row.
       * @default false
       */
      allowUndo?: boolean;
      /**
       * A preset's name, or changes to the default rules. A change in its values starts a new game.
       * Impossible rules throw.
       * @default 'password'
       */
      rules?: RulesOption<PresetName, Rules>;
      /**
       * The first game's password, as a code or as text such as `"SALT"`. Playing again deals
       * another. Anyone can read it in the page's source.
       * @default dealt from `seed`
       */
      secret?: Code | string;
      /**
       * Asks before a guess that was played already costs another turn.
       * @default false
       */
      confirmRepeats?: boolean;
      /**
       * Points out, without refusing it, a row that goes against the player's own notes.
       * @default false
       */
      checkNotes?: boolean;
      /**
       * Commits to no password, and gives the true answer that leaves the most codes. It loads on
       * demand.
       * @default false
       */
      trickster?: boolean;
      /**
       * Plain pegs with counts, or coloured pegs with key pegs.
       * @default `'colors'` if a password of digits may repeat one, otherwise `'digits'`
       */
      display?: 'digits' | 'colors';
      /**
       * What the pegs show, from the lowest digit up. Text can be typed too.
       * @default the digits, or the rules' `alphabet`
       */
      symbols?: readonly PegSymbol[];
      /**
       * Replaces any of the strings, spoken ones too.
       * @default English
       */
      messages?: MastermindMessages;
    }
>;
