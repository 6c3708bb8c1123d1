import type { GameError } from '@games/core';
import type {
  Code,
  Feedback,
  ParseError,
  PlayError,
  Rules,
  UndoError,
  View,
} from '@games/core/mastermind';
import type { ReactNode } from 'react';
import type { PlayMessages } from './messages';
import type { PegSymbol } from './options';

export type Wording = {
  /** What a digit's peg shows. */
  content: (digit: number) => ReactNode;
  /** A code as text, such as "8 9 7 3 4". */
  spell: (code: Code) => string;
  /** Turns typed or pasted symbols into their digits. */
  toDigits: (text: string) => string;
  clue: (feedback: Feedback) => string;
  progress: (view: View) => string;
  refusal: (error: GameError) => string;
};

export function createWording(
  messages: PlayMessages,
  { min, length }: Rules,
  symbols: readonly PegSymbol[] = [],
): Wording {
  const lookUp = (digit: number): { content: ReactNode; label: string } => {
    const symbol = symbols[digit - min] ?? String(digit);
    return typeof symbol === 'string' ? { content: symbol, label: symbol } : symbol;
  };
  const spell = (code: Code): string => code.map((digit) => lookUp(digit).label).join(' ');
  const clue = ({ exact, misplaced }: Feedback): string =>
    `${messages.correctDigits(exact + misplaced, length)} ${messages.correctLocations(exact, length)}`;

  return {
    spell,
    clue,
    content: (digit) => lookUp(digit).content,
    toDigits: (text) =>
      symbols.reduce<string>(
        // A symbol that holds a digit would rewrite digits that the keypad entered.
        (result, symbol, index) =>
          typeof symbol === 'string' && /^\D+$/.test(symbol)
            ? result.replaceAll(symbol, String(min + index))
            : result,
        text,
      ),
    progress({ status, history, turnsLeft, secret, gaveUp }) {
      const last = history.at(-1);
      const outlook = {
        playing: messages.guessesLeft(turnsLeft),
        won: messages.won,
        // A host may end a game and keep its password.
        lost: secret ? messages.lost(spell(secret)) : messages.gameOver,
      }[status];
      if (gaveUp) return `${messages.gaveUp} ${outlook}`;
      return last ? `${clue(last)} ${outlook}` : outlook;
    },
    refusal(reason) {
      const error = reason as ParseError | PlayError | UndoError;
      switch (error.code) {
        case 'empty':
          return messages.empty(length);
        case 'too-few':
          return messages.tooFew(error.actual, error.expected);
        case 'too-many':
          return messages.tooMany(error.actual, error.expected);
        case 'too-long':
          return messages.tooLong(error.limit);
        case 'not-a-digit':
          return messages.notADigit(error.character);
        case 'out-of-range':
          return messages.outOfRange(error.symbol, error.min, error.max);
        case 'repeated':
          return messages.repeated(spell([error.symbol]));
        case 'hard-mode':
          return messages.hardMode(error.turn, spell(error.clue.guess), clue(error.clue));
        case 'nothing-to-undo':
          return messages.nothingToUndo;
        default:
          return messages.refused(error);
      }
    },
  };
}
