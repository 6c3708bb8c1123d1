import type { Feedback } from '@games/core/mastermind';
import { markAt, noteAt } from '@games/session/peg-board';
import type { CSSProperties, ReactElement } from 'react';
import { flag } from '../primitives/merge-props';
import { innerOf } from '../mastermind/inner';
import type { DrawnPeg } from '../messages/reasons/speaker';
import { useScene } from './context';

export const upTo = (length: number): number[] => [...Array(length).keys()];

/** Staggers an animation along a row. */
const nth = (index: number): CSSProperties => ({ '--_i': index }) as CSSProperties;

type PegProps = DrawnPeg & { symbol: number; place?: number; style?: CSSProperties };

/** With a `place`, the peg carries the player's notes on it. */
export function Peg({ symbol, place, mark, isIn, supposed, style }: PegProps): ReactElement {
  const { game, classOf } = useScene('Board');
  const notes = innerOf(game).board;
  const here = place ? noteAt(notes, symbol, place) : undefined;
  return (
    <span
      className={classOf('peg', mark === 'not-here' && isIn ? 'games-is-in' : undefined)}
      data-digit={symbol}
      data-mark={mark}
      data-supposed={flag(supposed)}
      data-note={place ? (here ?? notes.notes[symbol]) : undefined}
      data-placed={here === 'certain' ? '' : undefined}
      style={style}
    >
      {game.renderSymbol(symbol)}
    </span>
  );
}

/** With `drawn`, the pegs wear the coach's marks and not the player's. */
type PegsProps = {
  code?: readonly (number | undefined)[];
  lids?: boolean;
  isRight?: boolean;
  drawn?: readonly (DrawnPeg | null)[];
};

export function Pegs({ code = [], lids, isRight, drawn }: PegsProps): ReactElement {
  const { game, classOf } = useScene('Board');
  const { board } = innerOf(game);
  function lookOf(symbol: number, place: number): DrawnPeg | undefined {
    if (drawn) return drawn[place - 1] ?? undefined;
    if (isRight) return { mark: 'here' };
    // Once the game is over, the player's notes are put away.
    if (lids || game.view.status !== 'playing') return undefined;
    return { mark: markAt(board, symbol, place), isIn: !!markAt(board, symbol) };
  }
  return (
    <span className="games-pegs" dir={innerOf(game).wording.dir} aria-hidden>
      {upTo(game.view.rules.length).map((hole) => (
        <span key={hole} className={classOf('hole')} style={nth(hole)}>
          {code[hole] !== undefined && (
            <Peg
              symbol={code[hole]}
              place={lids ? undefined : hole + 1}
              {...lookOf(code[hole], hole + 1)}
            />
          )}
          {lids && !drawn?.[hole] && <span className="games-lid" />}
        </span>
      ))}
    </span>
  );
}

export function Clue({ feedback }: { feedback: Feedback }): ReactElement {
  const { game, classOf } = useScene('Board');
  const { exact, misplaced } = feedback;
  const countClass = (count: number): string => (count ? 'games-count' : 'games-count games-none');
  const pinAt = (index: number): string | undefined => {
    if (index < exact) return 'exact';
    return index < exact + misplaced ? 'misplaced' : undefined;
  };
  return (
    <span className={classOf('clue')} aria-hidden>
      {game.display === 'colors' ? (
        upTo(game.view.rules.length).map((index) => (
          <span key={index} className="games-pin" data-clue={pinAt(index)} style={nth(index)} />
        ))
      ) : (
        <>
          <span className={countClass(exact + misplaced)} data-clue="digits">
            {exact + misplaced}
          </span>
          <span className={countClass(exact)} data-clue="locations" style={nth(2)}>
            {exact}
          </span>
        </>
      )}
    </span>
  );
}
