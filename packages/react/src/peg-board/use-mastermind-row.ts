import { caretOf } from '@games/session/peg-board';
import { useRef, type FocusEvent } from 'react';
import { mergeProps } from '../primitives/merge-props';
import { useEffectBeforePaint } from '../primitives/use-store';
import type { MastermindGame } from './game';
import { rowOf, type MastermindRow } from './row';

/**
 * The row being entered as holes, which can be chosen, swapped and held, and the notes by place.
 * @example const row = useMastermindRow(useMastermind());
 */
export function useMastermindRow(game: MastermindGame): MastermindRow {
  const row = rowOf(game);
  const input = useRef<HTMLInputElement>(undefined);
  const caret = caretOf(game.board, game.store.wording.shape);
  useEffectBeforePaint(() => {
    if (caret !== undefined && input.current?.matches(':focus'))
      input.current.setSelectionRange(caret, caret);
  }, [caret, game.draft]);

  function onFocus({ currentTarget }: FocusEvent<HTMLInputElement>): void {
    input.current = currentTarget;
  }
  return {
    ...row,
    getInputProps: (props) => mergeProps<'input'>(row.getInputProps({ onFocus }), props),
  };
}
