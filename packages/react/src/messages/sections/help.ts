import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** Mastermind’s rules, and their example. */
export const helpTable = {
  helpGoal: [
    '{count, plural, one {Find my password in # guess. It is {shape}.} other {Find my password in # guesses. It is {shape}.}}',
    '#count shape',
  ],
  helpLockGoal: [
    'Each row is a guess, already scored. Find the one code that fits them all: {shape}.',
    'shape',
  ],
  helpRepeats: 'Your guesses may repeat {symbols}.',
  exampleSecret: 'Say the code is',
  exampleGuess: 'and a guess is',
  exampleCorrect: [
    '{count, plural, one {Correct {symbols}: {pegs} is in the code.} other {Correct {symbols}: {pegs} are in the code.}}',
    '#count pegs',
  ],
  examplePlaced: [
    '{count, plural, one {Correct locations: {pegs} is also in place.} other {Correct locations: {pegs} are also in place.}}',
    '#count pegs',
  ],
  examplePegged: [
    '{count, plural, one {{pegs} is in the right place.} other {{pegs} are in the right place.}}',
    '#count pegs',
  ],
  exampleMisplaced: [
    '{count, plural, one {{pegs} is in it, but in another place.} other {{pegs} are in it, but in other places.}}',
    '#count pegs',
  ],
  helpNotWhich: 'In play you see only how many, never which.',
  helpTools:
    'Tap Notes to mark {symbols}, Hold to reuse one in your next guess, and a past row to copy it.',
  helpLockTools: 'A wrong answer costs nothing. Tap Notes to mark what you work out.',
} as const;

export type HelpMessages = TextsOf<typeof helpTable>;

export const helpSection: Section<HelpMessages> = { english: compileEnglish(helpTable) };
