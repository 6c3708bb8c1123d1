import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { flag, mergeProps, type PropsOf } from '../../shared/merge-props';
import { definePart } from '../../shared/part';
import { innerOf } from '../inner';
import { useScene } from './context';
import { Peg } from './Pegs';
import { useDrag } from './use-drag';
import { useRollingTaps } from './use-rolling-taps';

/** Up to this many keys a row are 44 px wide on a phone. */
const MOST_COLUMNS = 7;
const MOST_ROWS = 5;

/** The keypad's shape, with its one extra key. */
export function keypadShape(symbols: number): { columns: number; rows: number } {
  const keys = symbols + 1;
  const rows = keys <= 5 ? 1 : Math.min(Math.max(2, Math.ceil(keys / MOST_COLUMNS)), MOST_ROWS);
  return { rows, columns: Math.ceil(keys / rows) };
}

function Key({ symbol }: { symbol: number }): ReactElement {
  const { game, row, classOf } = useScene('Keypad');
  const canDrag = !game.marking && !innerOf(game).locked;
  const { handle, carried } = useDrag(canDrag && ((place) => row.put(symbol, place)));
  const notes = row.holes.map(({ place }) => row.noteAt(symbol, place));
  return (
    <button {...game.getKeyProps(symbol, handle)} className={classOf('key', 'games-button')}>
      {game.renderSymbol(symbol)}
      {game.notes[symbol] !== 'ruled-out' && notes.some(Boolean) && (
        <span className="games-places">
          {notes.map((note, hole) => (
            <i key={hole} data-note={note} />
          ))}
        </span>
      )}
      {carried && (
        <span className="games-hole games-carried" style={carried}>
          <Peg symbol={symbol} />
        </span>
      )}
    </button>
  );
}

/** A key for each symbol, and `children` as the last. */
export function Keys({
  children,
  ...props
}: PropsOf<'div'> & { children: ReactNode }): ReactElement {
  const { game } = useScene('Keypad');
  const { columns, rows } = keypadShape(game.digits.length);
  const own = {
    ...useRollingTaps(),
    className: 'games-keypad',
    role: 'group',
    dir: innerOf(game).wording.dir,
    'aria-label': game.messages.keypad,
    'data-part': 'keypad',
    'data-marking': flag(game.marking),
    style: { '--_keys': columns, '--_spare': columns * rows - game.digits.length } as CSSProperties,
  };
  return (
    <div {...mergeProps<'div'>(own, props)}>
      {game.digits.map((symbol) => (
        <Key key={symbol} symbol={symbol} />
      ))}
      {children}
    </div>
  );
}

function Keypad(props: PropsOf<'div'>): ReactElement | null {
  const { game, classOf } = useScene('Keypad');
  if (game.view.status !== 'playing') return null;
  return (
    <Keys {...props}>
      <button
        {...game.getMarkProps({ title: game.messages.markHelp })}
        className={classOf('button')}
      >
        {game.messages.mark}
      </button>
    </Keys>
  );
}

/** A key for each symbol, and the switch that makes the keys mark symbols. Shown during play. */
export const MastermindKeypad = /* @__PURE__ */ definePart<'div'>('MastermindKeypad', Keypad);
