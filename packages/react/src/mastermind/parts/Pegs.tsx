import type { Code, Feedback } from '@games/core/mastermind';
import { markAt, noteAt, type Mark } from '@games/session/mastermind';
import type { CSSProperties, ReactElement } from 'react';
import { innerOf } from '../inner';
import { useScene } from './context';

export const upTo = (length: number): number[] => [...Array(length).keys()];

/** Staggers an animation along a row. */
export const nth = (index: number): CSSProperties => ({ '--_i': index }) as CSSProperties;

type PegProps = { symbol: number; place?: number; mark?: Mark; style?: CSSProperties };

/** With a `place`, the peg carries the player's notes on it. */
export function Peg({ symbol, place, mark, style }: PegProps): ReactElement {
  const { game, classOf, overlay } = useScene('Board');
  const notes = overlay?.notes ?? innerOf(game).board;
  const here = place ? noteAt(notes, symbol, place) : undefined;
  return (
    <span
      className={classOf(
        'peg',
        mark === 'not-here' && markAt(notes, symbol) ? 'games-is-in' : undefined,
      )}
      data-digit={symbol}
      data-mark={mark}
      data-note={place ? (here ?? notes.notes[symbol]) : undefined}
      data-placed={here === 'certain' ? '' : undefined}
      style={style}
    >
      {game.renderSymbol(symbol)}
    </span>
  );
}

type PegsProps = { code?: Code; lids?: boolean; isRight?: boolean };

export function Pegs({ code = [], lids, isRight }: PegsProps): ReactElement {
  const { game, classOf, overlay } = useScene('Board');
  // Once the game is over, the player's notes are put away.
  const notes = overlay?.notes ?? (game.view.status === 'playing' && innerOf(game).board);
  function markOf(symbol: number, place: number): Mark | undefined {
    if (isRight && !overlay?.notes) return 'here';
    return notes && !lids ? markAt(notes, symbol, place) : undefined;
  }
  return (
    <span className="games-pegs" dir={innerOf(game).wording.dir} aria-hidden>
      {upTo(game.view.rules.length).map((hole) => (
        <span key={hole} className={classOf('hole')} style={nth(hole)}>
          {code[hole] !== undefined && (
            <Peg
              symbol={code[hole]}
              place={lids ? undefined : hole + 1}
              mark={markOf(code[hole], hole + 1)}
            />
          )}
          {lids && <span className="games-lid" />}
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
