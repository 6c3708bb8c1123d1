import { Children, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { innerOf } from '../mastermind/inner';
import { useScene } from './context';
import { Peg } from './Pegs';
import { useDrag } from './use-drag';
import { useRollingTaps } from './use-rolling-taps';

/** Up to this many keys a row are 44 px wide on a phone. */
export const MOST_COLUMNS = 7;
const MOST_ROWS = 4;

/** The keypad's shape, with room for this many `extra` keys. */
export function keypadShape(symbols: number, extra: number): { columns: number; rows: number } {
  const keys = symbols + extra;
  const rows = keys <= 5 ? 1 : Math.min(Math.max(2, Math.ceil(keys / MOST_COLUMNS)), MOST_ROWS);
  return { rows, columns: Math.ceil(keys / rows) };
}

function Key({ symbol }: { symbol: number }): ReactElement {
  const { game, row, classOf } = useScene('Keypad');
  const canDrag = !game.marking && !innerOf(game).locked;
  const { handle, carried } = useDrag(canDrag && ((place) => row.put(symbol, place)));

  return (
    <button
      {...game.getKeyProps(symbol, handle)}
      className={classOf('key', 'games-button')}
      data-mark={row.markAt(symbol)}
    >
      {game.renderSymbol(symbol)}
      {carried && (
        <span className="games-hole games-carried" style={carried}>
          <Peg symbol={symbol} />
        </span>
      )}
    </button>
  );
}

/** A key for each symbol, and then `children`, which take the room of `extra` keys or more. */
export function Keys({
  children,
  extra = 1,
  ...props
}: PropsOf<'div'> & { children: ReactNode; extra?: number }): ReactElement {
  const { game } = useScene('Keypad');
  const { columns, rows } = keypadShape(game.digits.length, extra);
  const spare = columns * rows - game.digits.length - (Children.count(children) - 1);
  const own = {
    ...useRollingTaps(),
    className: 'games-keypad',
    role: 'group',
    dir: innerOf(game).wording.dir,
    'aria-label': game.messages.keypad,
    'data-part': 'keypad',
    'data-marking': flag(game.marking),
    style: { '--_keys': columns, '--_spare': spare } as CSSProperties,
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
