import type { ChangeEvent, ReactElement } from 'react';
import { useClassOf } from '../primitives/context';
import { mergeProps } from '../primitives/merge-props';
import { useMastermindState, useMastermindStore, useWholeGame } from './game';
import { Peg, upTo } from './Pegs';
import { rowOf } from './row';
import { useDrag } from './use-drag';
import { useMastermindRow } from './use-mastermind-row';

function Hole({ place }: { place: number }): ReactElement {
  const store = useMastermindStore();
  const { symbol, text, locked, props, notes } = useMastermindState((game) => ({
    ...rowOf(game).holes[place - 1],
    locked: game.locked,
    props: rowOf(game).getSlotProps(place),
    notes: { notes: game.notes, placeNotes: game.board.placeNotes },
  }));
  const swap = (other: number): void => rowOf(store.getState()).swap(place, other);
  const hold = (): void => rowOf(store.getState()).toggleHold(place);
  const { handle, carried } = useDrag(symbol !== undefined && !locked && swap, hold);
  return (
    <button {...mergeProps<'button'>(props, handle)} className="games-slot">
      <span className={useClassOf()('hole')}>
        {symbol !== undefined && <Peg key={symbol} {...{ symbol, place, notes }} style={carried} />}
        {symbol === undefined && text && <span className="games-stray">{text}</span>}
      </span>
    </button>
  );
}

/** The real input. Its text is unseen, since the holes show it; it is there to type, paste and compose in. */
export function Field({ type = 'text' }: { type?: 'text' | 'password' }): ReactElement {
  const game = useWholeGame();
  const row = useMastermindRow(game);
  /** While notes are being made, a typed symbol does what its key does. */
  function onChange(event: ChangeEvent): void {
    const { inputType, data } = event.nativeEvent as InputEvent;
    if (!game.marking || inputType !== 'insertText') return;
    const symbol = game.store.wording.shape.spelling.read(data ?? '')[0]?.symbol ?? -1;
    event.preventDefault();
    if (game.digits.includes(symbol)) game.cycleNote(symbol);
  }
  return (
    <span className="games-field">
      <input {...row.getInputProps({ type, onChange })} />
      {row.overflow > 0 && <b aria-hidden>+{row.overflow}</b>}
      {!row.overflow && !game.readOnly && (
        <svg viewBox="0 0 28 18" aria-hidden>
          <path d="M3 1h22l2 2v12l-2 2H3l-2-2V3zM6 5.5h1m4 0h1m4 0h1m4 0h1M6 9h1m4 0h1m4 0h1m4 0h1M9 13h10" />
        </svg>
      )}
    </span>
  );
}

function LastChange(): ReactElement {
  return (
    <span className="games-spoken" aria-live="polite">
      {useMastermindState((game) => rowOf(game).spoken)}
    </span>
  );
}

type Props = { turn: number; withField?: boolean; isInSight: boolean };

/** The row being entered. It stays mounted from turn to turn, so its input keeps the focus. */
export function CurrentRow({ turn, withField, isInSight }: Props): ReactElement {
  const { dir, shape } = useMastermindStore().wording;
  return (
    <div
      className={useClassOf()('row', isInSight ? undefined : 'games-spoken')}
      data-turn={turn}
      data-state="current"
    >
      <span className="games-turn" aria-hidden>
        {turn}
      </span>
      <span className="games-pegs" dir={dir}>
        {upTo(shape.length).map((hole) => (
          <Hole key={hole} place={hole + 1} />
        ))}
      </span>
      {withField && <Field />}
      <LastChange />
    </div>
  );
}
