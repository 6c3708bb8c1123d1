import { markAt } from '@games/session/peg-board';
import { Children, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { useClassOf } from '../primitives/context';
import { GROUP } from '../primitives/roles';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { MastermindButton } from './Button';
import { useMastermindState, useMastermindStore } from './game';
import { Peg } from './Pegs';
import { rowOf } from './row';
import { useDrag } from './use-drag';
import { useRollingTaps } from './use-rolling-taps';

/** Up to this many keys a row are 44 px wide on a phone. */
const MOST_COLUMNS = 7;
const MOST_ROWS = 4;

type Shape = { columns: number; rows: number; isTight?: boolean };

function shapeFor(keys: number): Shape {
  const rows = keys <= 5 ? 1 : Math.min(Math.max(2, Math.ceil(keys / MOST_COLUMNS)), MOST_ROWS);
  return { rows, columns: Math.ceil(keys / rows) };
}

/** The last of several `buttons` takes the room of two keys, unless that is too tight, as beside a whole alphabet. */
export function keypadShape(symbols: number, buttons: number): Shape {
  const roomy = shapeFor(symbols + buttons + Number(buttons > 1));
  if (buttons < 2 || roomy.columns <= MOST_COLUMNS) return roomy;
  return { ...shapeFor(symbols + buttons), isTight: true };
}

function Key({ symbol }: { symbol: number }): ReactElement {
  const store = useMastermindStore();
  const { props, mark, canDrag } = useMastermindState((game) => ({
    props: game.getKeyProps(symbol),
    mark: markAt(game.board, symbol),
    canDrag: !game.marking && !game.locked,
  }));
  const put = (place: number): void => rowOf(store.getState()).put(symbol, place);
  const { handle, carried } = useDrag(canDrag && put);

  return (
    <button
      {...mergeProps<'button'>(props, handle)}
      className={useClassOf()('key', 'games-button')}
      data-mark={mark}
    >
      {store.wording.content(symbol)}
      {carried && (
        <span className="games-hole games-carried" style={carried}>
          <Peg symbol={symbol} />
        </span>
      )}
    </button>
  );
}

type Own = {
  /** Buttons that take the place of the Mark key. With `null` there are only the symbols. */
  children?: ReactNode;
};

function Keypad({ children, ...props }: PropsOf<'div'> & Own): ReactElement | null {
  const { messages, dir } = useMastermindStore().wording;
  const { playing, digits, marking, isFull } = useMastermindState((game) => ({
    playing: game.view.status === 'playing' && !game.readOnly,
    digits: game.digits,
    marking: game.marking,
    isFull: rowOf(game).isFull,
  }));
  const taps = useRollingTaps();
  if (!playing) return null;

  const buttons = children === undefined ? 1 : Children.toArray(children).length;
  const { columns, rows, isTight } = keypadShape(digits.length, buttons);
  const spare = columns * rows - digits.length - (buttons - 1);
  const own = {
    ...taps,
    className: isTight ? 'games-keypad games-tight' : 'games-keypad',
    role: GROUP,
    dir,
    'aria-label': messages.keypad,
    'data-part': 'keypad',
    'data-marking': flag(marking),
    'data-full': flag(isFull),
    style: { '--_keys': columns, '--_spare': spare } as CSSProperties,
  };
  const markKey = (
    <MastermindButton action="notes" title={messages.markHelp}>
      {messages.mark}
    </MastermindButton>
  );
  return (
    <div {...mergeProps<'div'>(own, props)}>
      {digits.map((symbol) => (
        <Key key={symbol} symbol={symbol} />
      ))}
      {children === undefined ? markKey : children}
    </div>
  );
}

/** A key for each symbol, and the switch that makes the keys mark symbols. Shown during play. */
export const MastermindKeypad = /* @__PURE__ */ definePart<'div', Own>('MastermindKeypad', Keypad);
