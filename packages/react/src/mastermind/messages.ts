import type { Rules } from '@games/core/mastermind';
import type { Note } from '@games/session';
import * as english from '../messages/defaults';
import { messagesOf, type Catalogue, type Terms } from '../messages/catalogue';
import { toCommonMessages, withDefaults } from '../messages/common';
import type {
  CommonCatalogue,
  CommonMessages,
  LoadingMessages,
  SaveMessages,
  TrayMessages,
  TroubleMessages,
} from '../messages/common';
import type { ReleasedMastermindKey } from '../messages/released-messages';
import type { HelpMessages, TableMessages } from './layout-messages';
import type { CoachMessages, ReviewMessages } from '../coach/messages';
import type {
  GridMessages,
  NotesMessages,
  RowMessages,
  SecretMessages,
} from '../peg-board/messages';
import type { MoveMessages, ReasonMessages } from '../messages/reasons/messages';
import type { LockMessages, PuzzleMessages } from './puzzle-messages';
import type { SolverMessages } from '../solver/messages';
import type { SymbolKind } from '../peg-board/terms';

/** A `symbol`, `code` or `guess` arrives as the text to show or speak. */
export type PlayMessages = CommonMessages & {
  instructions: (rules: Rules, trickster: boolean) => string;
  /** What a password is like, such as "5 digits from 1 to 9, all different". */
  shape: (rules: Pick<Rules, 'length' | 'min' | 'max' | 'repeats'>) => string;
  guessesLeft: (count: number) => string;
  correctDigits: (count: number, length: number) => string;
  correctLocations: (count: number, length: number) => string;
  /** The rules are too large for the trickster. */
  cannotShift: string;
  won: string;
  lost: (code: string) => string;
  askAgain: string;
  yes: string;
  no: string;

  board: string;
  row: (turn: number, guess: string) => string;
  digitsColumn: string;
  locationsColumn: string;
  /** @deprecated It is shown nowhere. */
  cluesColumn: string;
  /** @deprecated It is shown nowhere. */
  countsLegend: string;
  exactLegend: string;
  /** @deprecated It is shown nowhere. */
  misplacedLegend: string;

  entry: string;
  submit: string;
  erase: string;
  keypad: string;
  undo: string;
  nothingToUndo: string;
  mark: string;
  markHelp: string;
  key: (symbol: string, note?: Note) => string;

  empty: (length: number) => string;
  tooFew: (actual: number, expected: number) => string;
  tooMany: (actual: number, expected: number) => string;
  tooLong: (limit: number) => string;
  notADigit: (character: string) => string;
  notASymbol: (character: string) => string;
  askRepeat: (turn: number) => string;
  outOfRange: (symbol: number, min: number, max: number) => string;
  repeated: (symbol: string) => string;
  hardMode: (turn: number, guess: string, clue: string) => string;
};

/** Every string, for one kind of symbol. */
export type Variant = PlayMessages &
  RowMessages &
  NotesMessages &
  SecretMessages &
  CoachMessages &
  ReasonMessages &
  PuzzleMessages &
  SolverMessages &
  LoadingMessages &
  SaveMessages &
  Partial<
    TrayMessages &
      TroubleMessages &
      TableMessages &
      HelpMessages &
      ReviewMessages &
      GridMessages &
      MoveMessages &
      LockMessages
  >;

/** Every string. They speak of digits, and `variants` has the same for letters and other symbols. */
export type CompleteMastermindMessages = Variant & { variants?: Record<SymbolKind, Variant> };

export type MastermindMessages = Pick<CompleteMastermindMessages, ReleasedMastermindKey> &
  Partial<CompleteMastermindMessages>;

type Texts = Omit<PlayMessages, keyof CommonMessages | 'instructions' | 'shape' | 'key'> & {
  name: string;
  intro: (shape: string) => string;
  tricksterIntro: (shape: string) => string;
  digitRange: (length: number, min: number, max: number) => string;
  symbolCount: (length: number) => string;
  allDifferent: (count: string) => string;
  repeatsAllowed: (count: string) => string;
  goal: string;
  hardModeGoal: string;
  ruledOutKey: (symbol: string) => string;
  certainKey: (symbol: string) => string;
};

export type PlayCatalogue = Catalogue<Texts>;

export function toPlayMessages(
  common: CommonCatalogue,
  catalogue: PlayCatalogue,
  kind: SymbolKind,
  terms: Terms,
): PlayMessages {
  const texts = messagesOf<Texts>(catalogue, common.lang, terms);
  const shape: PlayMessages['shape'] = ({ length, min, max, repeats }) => {
    const count =
      kind === 'digits' ? texts.digitRange(length, min, max) : texts.symbolCount(length);
    return repeats === 'anywhere' ? texts.repeatsAllowed(count) : texts.allDifferent(count);
  };
  return {
    ...toCommonMessages(common),
    ...texts,
    shape,
    instructions: (rules, trickster) =>
      `${(trickster ? texts.tricksterIntro : texts.intro)(shape(rules))} ${rules.hardMode ? texts.hardModeGoal : texts.goal}`,
    key: (symbol, note) =>
      note ? (note === 'certain' ? texts.certainKey : texts.ruledOutKey)(symbol) : symbol,
  };
}

/** English under the host's messages. Each one that is still its language's own speaks of this kind of symbol. */
export function resolveMessages(
  kind: SymbolKind,
  given: Partial<CompleteMastermindMessages> = {},
): PlayMessages {
  const { variants, ...overrides } = given;
  const worded = (Object.entries(overrides) as [keyof Variant, unknown][]).map(([key, message]) => [
    key,
    variants && message === variants.digits[key] ? variants[kind][key] : message,
  ]);
  return withDefaults(
    toPlayMessages(english.common, english.mastermind, kind, english.terms[kind]),
    Object.fromEntries(worded) as object,
  );
}
