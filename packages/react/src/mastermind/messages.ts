import type { Rules } from '@games/core/mastermind';
import type { Note } from '@games/session';
import type { CoachMessages } from './coach/messages';
import type { SolverMessages } from './solver/messages';
import type { ReleasedMastermindKey } from '../shared/released-messages';
import { plural, withCommonEnglish, type CommonMessages } from '../shared/messages';

/** A `symbol`, `code` or `guess` arrives as the text to show or speak. */
export type PlayMessages = CommonMessages & {
  instructions: (rules: Rules, trickster: boolean) => string;
  guessesLeft: (count: number) => string;
  correctDigits: (count: number, length: number) => string;
  correctLocations: (count: number, length: number) => string;
  won: string;
  lost: (code: string) => string;
  askAgain: string;
  yes: string;
  no: string;

  board: string;
  row: (turn: number, guess: string) => string;
  digitsColumn: string;
  locationsColumn: string;
  cluesColumn: string;
  countsLegend: string;
  exactLegend: string;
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
  outOfRange: (symbol: number, min: number, max: number) => string;
  repeated: (symbol: string) => string;
  hardMode: (turn: number, guess: string, clue: string) => string;
};

/** Every string. Give a new translation this type, and the compiler names what is missing. */
export type CompleteMastermindMessages = PlayMessages & CoachMessages & SolverMessages;

export type MastermindMessages = Pick<CompleteMastermindMessages, ReleasedMastermindKey> &
  Partial<CompleteMastermindMessages>;

export const english: PlayMessages = /* @__PURE__ */ withCommonEnglish<
  Omit<PlayMessages, keyof CommonMessages>
>({
  name: 'Mastermind',
  instructions: ({ length, min, max, repeats, hardMode }, trickster) =>
    `${trickster ? 'My password keeps shifting' : "I've set my password"}: ${length} digits from ${min} to ${max}, ${
      repeats === 'anywhere' ? 'repeats allowed' : 'all different'
    }. ${hardMode ? 'Each guess must fit every clue.' : 'Crack it to win my treasure.'}`,
  guessesLeft: (count) => `${plural('en', count, 'guess', 'guesses')} remaining.`,
  correctDigits: (count, length) => `${count} of ${length} correct digits.`,
  correctLocations: (count, length) => `${count} of ${length} correct locations.`,
  won: 'Drat! You guessed my password! The treasure is yours...',
  lost: (code) => `You'll never get my treasure! The password was ${code}.`,
  askAgain: 'Would you like to play again?',
  yes: 'Yes',
  no: 'No',

  board: 'Guesses',
  row: (turn, guess) => `Guess ${turn}: ${guess}.`,
  digitsColumn: 'Correct digits',
  locationsColumn: 'Correct locations',
  cluesColumn: 'Clues',
  countsLegend: 'Digits count anywhere; locations, only in place.',
  exactLegend: 'Right place',
  misplacedLegend: 'Right digit, wrong place',

  entry: 'Your guess',
  submit: 'Guess',
  erase: 'Delete',
  keypad: 'Keypad',
  undo: 'Undo',
  nothingToUndo: 'There is no guess to take back.',
  mark: 'Mark',
  markHelp: 'Marking: press a digit once to rule it out, twice if it is certain.',
  key: (symbol, note) => (note ? `${symbol}, ${note === 'certain' ? note : 'ruled out'}` : symbol),

  empty: (length) => `Nothing entered yet. Enter ${length} digits.`,
  tooFew: (actual, expected) => `Too few digits: ${actual}, and the password has ${expected}.`,
  tooMany: (actual, expected) => `Too many digits: ${actual}, and the password has ${expected}.`,
  tooLong: (limit) => `That is over ${limit} characters long.`,
  notADigit: (character) => `“${character}” is not a digit.`,
  outOfRange: (symbol, min, max) => `${symbol} is not in this game. Use ${min} to ${max}.`,
  repeated: (symbol) => `${symbol} is repeated. Use each digit once.`,
  hardMode: (turn, guess, clue) => `Hard mode: that does not fit guess ${turn} (${guess}): ${clue}`,
});
