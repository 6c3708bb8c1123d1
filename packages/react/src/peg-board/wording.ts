import type { GameError } from '@games/core';
import { symbolsOf } from '@games/core/internal';
import type {
  Code,
  Feedback,
  ParseError,
  PlayError,
  Rules,
  UndoError,
  View,
} from '@games/core/mastermind';
import { shapeOf, type Mark, type RowShape } from '@games/session/peg-board';
import { createElement, useMemo, type ReactNode } from 'react';
import { ownMessages } from '../messages/overrides';
import type { MastermindMessages } from '../messages/ready-made';
import { createTexts } from '../messages/resolve';
import { playSection, type PlayMessages } from '../messages/sections/play';
import type { Texts, SymbolKind } from '../messages/table';
import { flag } from '../primitives/merge-props';
import { useStable } from '../primitives/use-store';
import { isNumbered, kindOf, typedNames, type PegSymbol } from './terms';

export type Wording = {
  messages: PlayMessages;
  texts: Texts;
  kind: SymbolKind;
  display: 'digits' | 'colors';
  shape: RowShape;
  /** The way that pegs run. It follows the symbols' script, and not the page's. */
  dir: 'ltr' | 'rtl';
  /** What a symbol's peg shows. */
  content: (symbol: number) => ReactNode;
  /** A symbol as a small peg, for a sentence. */
  chip: (symbol: number, mark?: Mark, supposed?: boolean) => ReactNode;
  /** A code as text, such as "8 9 7 3 4". */
  spell: (code: Code) => string;
  /** A sentence with these codes drawn as pegs, in the board's order whatever the sentence's direction. */
  withPegs: (sentence: string, codes: readonly (Code | undefined)[]) => ReactNode;
  clue: (feedback: Feedback) => string;
  progress: (view: View, trickster?: boolean) => string;
  refusal: (error: GameError) => string;
};

type Options = {
  symbols?: readonly PegSymbol[];
  messages?: MastermindMessages;
  display?: Wording['display'];
};

/** A key tap changes none of the wording, so it is kept from render to render. */
export function useWording(given: Rules, options: Options): Wording {
  const rules = useStable(given);
  const symbols = useStable(options.symbols);
  const messages = useStable(options.messages);
  const { display } = options;
  return useMemo(
    () => createWording(rules, { symbols, messages, display }),
    [rules, symbols, messages, display],
  );
}

export function createWording(rules: Rules, options: Options): Wording {
  const { min, length, repeats, alphabet } = rules;
  const { symbols = [], messages: given } = options;
  const display = options.display ?? (repeats === 'anywhere' && !alphabet ? 'colors' : 'digits');
  const own = ownMessages(given ?? {}).map(([key]) => key);
  // A host that has worded the game in counts or digits is not overruled by our words for pins and colours.
  const uses = (key: string, ...others: string[]): boolean =>
    display === 'colors' && (own.includes(key) || !others.some((other) => own.includes(other)));
  const counts = ['correctDigits', 'correctLocations'];
  const hasPins = uses('pinClue', ...counts);
  const plainKind = kindOf(rules, symbols);
  const kind = plainKind === 'digits' && uses('colorNames', ...counts) ? 'colors' : plainKind;
  const texts = createTexts(given, kind, hasPins ? 'pins' : 'counts');
  const messages = { ...given, ...texts(playSection) };
  const shape = shapeOf(rules, typedNames(symbols));
  const lookUp = (symbol: number): { content: ReactNode; label: string } => {
    const shown = symbols[symbol - min] ?? shape.spelling.nameOf(symbol);
    if (kind === 'colors')
      return { content: String(symbol), label: messages.colorNames[symbol] ?? '' };
    return typeof shown === 'string' ? { content: shown, label: shown } : shown;
  };
  const spell = (code: Code): string => code.map((symbol) => lookUp(symbol).label).join(' ');
  const dir = symbolsOf(rules).some((symbol) =>
    /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(shape.spelling.nameOf(symbol)),
  )
    ? 'rtl'
    : 'ltr';
  const clue = ({ exact, misplaced }: Feedback): string =>
    hasPins
      ? messages.pinClue(exact, misplaced)
      : `${messages.correctDigits(exact + misplaced, length)} ${messages.correctLocations(exact, length)}`;

  function chip(symbol: number, mark?: Mark, supposed?: boolean): ReactNode {
    const { content, label } = lookUp(symbol);
    const name = content !== label && { role: 'img', 'aria-label': label };
    const state = { 'data-digit': symbol, 'data-mark': mark, 'data-supposed': flag(supposed) };
    return createElement('span', { className: 'games-chip', ...state, ...name }, content);
  }

  function drawCode(code: Code): ReactNode {
    const pegs = code.flatMap((symbol, place) => [place ? ' ' : '', chip(symbol)]);
    return createElement('bdo', { key: spell(code), className: 'games-code', dir }, ...pegs);
  }

  function pieces(sentence: string, codes: readonly (Code | undefined)[]): ReactNode[] {
    const code = codes.find((other) => other?.length && sentence.includes(spell(other)));
    if (!code) return [sentence];
    const at = sentence.indexOf(spell(code));
    const others = codes.filter((other) => other && spell(other) !== spell(code));
    return [
      ...pieces(sentence.slice(0, at), others),
      drawCode(code),
      ...pieces(sentence.slice(at + spell(code).length), others),
    ];
  }

  return {
    messages,
    texts,
    kind,
    display,
    shape,
    dir,
    chip,
    spell,
    // The key replaces a sentence whole: a browser that translates the page takes its texts away from React.
    withPegs: (sentence, codes) =>
      createElement('span', { key: sentence }, ...pieces(sentence, codes)),
    clue,
    content: (symbol) => lookUp(symbol).content,
    progress({ status, history, turnsLeft, secret, gaveUp }, trickster) {
      const last = history.at(-1);
      const lost = trickster && !own.includes('lost') ? messages.tricksterLost : messages.lost;
      const outlook = {
        playing: messages.guessesLeft(turnsLeft),
        won: messages.won,
        // A host may end a game and keep its password.
        lost: secret ? lost(spell(secret)) : messages.gameOver,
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
        case 'not-a-digit': {
          const ofDigits = kind === 'digits' || (kind === 'colors' && own.includes('notADigit'));
          return (ofDigits ? messages.notADigit : messages.notASymbol)(error.character);
        }
        case 'out-of-range':
          if (!isNumbered(kind)) return messages.notASymbol(String(error.symbol));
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
