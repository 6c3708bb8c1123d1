import type { ChangeEvent, ReactElement } from 'react';
import { innerOf } from '../mastermind/inner';
import type { MastermindRow } from './use-mastermind-row';
import { useScene } from './context';
import { Peg } from './Pegs';
import { useDrag } from './use-drag';

function Slot({ place, symbol, text }: MastermindRow['holes'][number]): ReactElement {
  const { game, row, classOf } = useScene('Board');
  const canDrag = symbol !== undefined && !innerOf(game).locked;
  const { handle, carried } = useDrag(canDrag && ((other) => row.swap(place, other)), () =>
    row.toggleHold(place),
  );
  return (
    <button {...row.getSlotProps(place, handle)} className="games-slot">
      <span className={classOf('hole')}>
        {symbol !== undefined && <Peg key={symbol} symbol={symbol} place={place} style={carried} />}
        {symbol === undefined && text && <span className="games-stray">{text}</span>}
      </span>
    </button>
  );
}

/** The real input. Its text is unseen, since the holes show it; it is there to type, paste and compose in. */
export function Field({ type = 'text' }: { type?: 'text' | 'password' }): ReactElement {
  const { game, row } = useScene('Board');
  /** While notes are being made, a typed symbol does what its key does. */
  function onChange(event: ChangeEvent): void {
    const { inputType, data } = event.nativeEvent as InputEvent;
    if (!game.marking || inputType !== 'insertText') return;
    const symbol = innerOf(game).wording.shape.spelling.read(data ?? '')[0]?.symbol ?? -1;
    event.preventDefault();
    if (game.digits.includes(symbol)) game.cycleNote(symbol);
  }
  return (
    <span className="games-field">
      <input {...row.getInputProps({ type, onChange })} />
      {row.overflow > 0 ? (
        <b aria-hidden>+{row.overflow}</b>
      ) : (
        <svg viewBox="0 0 28 18" aria-hidden>
          <path d="M3 1h22l2 2v12l-2 2H3l-2-2V3zM6 5.5h1m4 0h1m4 0h1m4 0h1M6 9h1m4 0h1m4 0h1m4 0h1M9 13h10" />
        </svg>
      )}
    </span>
  );
}

/** The row being entered. It stays mounted from turn to turn, so its input keeps the focus. */
export function CurrentRow({
  withField,
  isInSight,
}: {
  withField?: boolean;
  isInSight: boolean;
}): ReactElement {
  const { game, row, classOf } = useScene('Board');
  const turn = game.view.history.length + 1;
  return (
    <div
      className={classOf('row', isInSight ? undefined : 'games-spoken')}
      data-turn={turn}
      data-state="current"
    >
      <span className="games-turn" aria-hidden>
        {turn}
      </span>
      <span className="games-pegs" dir={innerOf(game).wording.dir}>
        {row.holes.map((hole) => (
          <Slot key={hole.place} {...hole} />
        ))}
      </span>
      {withField && <Field />}
      <span className="games-spoken" aria-live="polite">
        {row.spoken}
      </span>
    </div>
  );
}
