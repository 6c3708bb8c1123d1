import { usePuzzle } from '@games/react';
import { mastermindEn } from '@games/react/locales/en';

export function OwnHints() {
  const { hint, view } = usePuzzle();
  const move = hint.moves[hint.index];
  if (!hint.isOpen || !move) return <button onClick={hint.open}>Hint</button>;
  const { title, text } = mastermindEn.move(move, view.history, String);
  const isLast = hint.index === hint.moves.length - 1;
  return (
    <button onClick={isLast ? hint.note : hint.next}>
      {title} {text}
    </button>
  );
}
