import type { Rules } from '@games/core/mastermind';
import type { Note } from '@games/session';
import { compileEnglish } from '../compile';
import type { Section, TextsOf, Tools, With } from '../table';
import { commonTable, composeCommon, type CommonMessages } from './common';

/** What Mastermind’s hook says. A peg or a code arrives as the text to show or speak. */
export const playTable = {
  /** The game’s accessible name. */
  name: 'Mastermind',
  intro: ["I've set my password: {shape}.", 'shape'],
  tricksterIntro: ['My password keeps shifting: {shape}.', 'shape'],
  digitRange: ['{length} {symbols} from {min} to {max}', '#length #min #max'],
  symbolCount: ['{length} {symbols}', '#length'],
  allDifferent: ['{shape}, all different', 'shape'],
  repeatsAllowed: ['{shape}, repeats allowed', 'shape'],
  /** The rules are too large for the trickster. */
  cannotShift: 'There are too many codes for it to shift.',
  goal: 'Crack it to win my treasure.',
  hardModeGoal: 'Each guess must fit every clue.',
  // Not #, which would make the first board wait for the browser to load its number formats.
  guessesLeft: [
    '{count, plural, one {{count} guess remaining.} other {{count} guesses remaining.}}',
    '#count',
  ],
  correctDigits: ['{count} of {length} correct {symbols}.', '#count #length'],
  correctLocations: ['{count} of {length} correct locations.', '#count #length'],
  /** The answer where it is drawn as pins, in place of `correctDigits` and `correctLocations`. */
  pinClue: ['{exact} in the right place. {misplaced} in the wrong place.', '#exact #misplaced'],
  /** What the coloured pegs are called, from `--games-peg-0` to `--games-peg-9`. */
  colorNames: [
    'grey',
    'red',
    'blue',
    'yellow',
    'green',
    'purple',
    'orange',
    'turquoise',
    'pink',
    'lime',
  ],
  won: 'Drat! You guessed my password! The treasure is yours...',
  lost: ["You'll never get my treasure! The password was {code}.", 'code'],
  /** In place of `lost`, since the trickster never settled on a password. */
  tricksterLost: ["You'll never get my treasure! The password could have been {code}.", 'code'],
  askAgain: 'Would you like to play again?',
  yes: 'Yes',
  no: 'No',
  board: 'Guesses',
  row: ['Guess {row}: {code}.', '#row code'],
  digitsColumn: 'Correct {symbols}',
  locationsColumn: 'Correct locations',
  exactLegend: 'Right place',
  entry: 'Your guess',
  submit: 'Guess',
  erase: 'Delete',
  keypad: 'Keypad',
  undo: 'Undo',
  mark: 'Mark',
  markHelp: 'Marking: press a {symbol} once to rule it out, twice if it is certain.',
  ruledOutKey: ['{peg}, ruled out', 'peg'],
  certainKey: ['{peg}, certain', 'peg'],
  empty: ['Nothing entered yet. Enter {length} {symbols}.', '#length'],
  tooFew: ['Too few {symbols}: {count}, and the password has {length}.', '#count #length'],
  tooMany: ['Too many {symbols}: {count}, and the password has {length}.', '#count #length'],
  tooLong: ['That is over {limit, number} characters long.', '#limit'],
  notADigit: ['“{character}” is not a digit.', 'character'],
  notASymbol: ['“{character}” is not in this game.', 'character'],
  outOfRange: ['{digit} is not in this game. Use {min} to {max}.', '#digit #min #max'],
  repeated: ['{peg} is repeated. Use each {symbol} once.', 'peg'],
  hardMode: ['Hard mode: that does not fit guess {row} ({code}): {clue}', '#row code clue'],
  askRepeat: ['That was guess {row}. Send it again to spend a turn on it.', '#row'],
  nothingToUndo: 'There is no guess to take back.',

  /** What a password is like, such as “5 digits from 1 to 9, all different”. A function is given the rules. */
  shape: [null, '#length #min #max'],
  /** `intro` and `goal` together. A function is given the rules, and whether the password shifts. */
  instructions: [null, 'shape #length #min #max #maxTurns'],
  /** The name of a key, with its note if it has one. A function is given the note too. */
  key: [null, 'peg'],
} as const;

type Texts = TextsOf<typeof commonTable & typeof playTable>;
type Composed = Pick<CommonMessages, 'refused'> & {
  shape: (rules: Pick<Rules, 'length' | 'min' | 'max' | 'repeats'>) => string;
  instructions: (rules: Rules, trickster: boolean) => string;
  key: (symbol: string, note?: Note) => string;
};

export type PlayMessages = With<Texts, Composed>;

export function composePlay(texts: Texts, { kind }: Tools): Composed {
  const composed: Composed = {
    ...composeCommon(texts),
    shape({ length, min, max, repeats }) {
      if (texts.shape) return texts.shape(length, min, max);
      const count =
        kind === 'digits' || kind === 'colors'
          ? texts.digitRange(length, min, max)
          : texts.symbolCount(length);
      return repeats === 'anywhere' ? texts.repeatsAllowed(count) : texts.allDifferent(count);
    },
    instructions(rules, trickster) {
      const shape = composed.shape(rules);
      if (texts.instructions)
        return texts.instructions(shape, rules.length, rules.min, rules.max, rules.maxTurns);
      const intro = trickster ? texts.tricksterIntro : texts.intro;
      return `${intro(shape)} ${rules.hardMode ? texts.hardModeGoal : texts.goal}`;
    },
    key(symbol, note) {
      if (texts.key) return texts.key(symbol);
      return note ? (note === 'certain' ? texts.certainKey : texts.ruledOutKey)(symbol) : symbol;
    },
  };
  return composed;
}

export const playSection: Section<PlayMessages> = {
  english: compileEnglish(commonTable, playTable),
  compose: composePlay,
};
