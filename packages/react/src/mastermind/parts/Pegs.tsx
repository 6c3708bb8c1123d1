import type { Code, Feedback } from '@games/core/mastermind';
import { noteAt } from '@games/session/mastermind';
import type { CSSProperties, ReactElement } from 'react';
import { innerOf } from '../inner';
import { useScene } from './context';

export const upTo = (length: number): number[] => [...Array(length).keys()];

/** Staggers an animation along a row. */
export const nth = (index: number): CSSProperties => ({ '--_i': index }) as CSSProperties;

/** With a `place`, the peg shows the player's notes on it. */
export function Peg({
  symbol,
  place,
  style,
}: {
  symbol: number;
  place?: number;
  style?: CSSProperties;
}): ReactElement {
  const { game, classOf, overlay } = useScene('Board');
  const notes = overlay?.notes ?? innerOf(game).board;
  const here = place ? noteAt(notes, symbol, place) : undefined;
  return (
    <span
      className={classOf('peg')}
      data-digit={symbol}
      data-note={place ? (here ?? notes.notes[symbol]) : undefined}
      data-placed={here === 'certain' ? '' : undefined}
      style={style}
    >
      {game.renderSymbol(symbol)}
    </span>
  );
}

export function Pegs({ code = [], lids }: { code?: Code; lids?: boolean }): ReactElement {
  const { game, classOf } = useScene('Board');
  return (
    <span className="games-pegs" dir={innerOf(game).wording.dir} aria-hidden>
      {upTo(game.view.rules.length).map((hole) => (
        <span key={hole} className={classOf('hole')} style={nth(hole)}>
          {code[hole] !== undefined && (
            <Peg symbol={code[hole]} place={lids ? undefined : hole + 1} />
          )}
          {lids && <span className="games-lid" />}
        </span>
      ))}
    </span>
  );
}

export function Clue({ feedback }: { feedback?: Feedback }): ReactElement {
  const { game, classOf } = useScene('Board');
  const { exact = 0, misplaced = 0 } = feedback ?? {};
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
          <span className="games-count" data-clue="digits">
            {feedback && exact + misplaced}
          </span>
          <span className="games-count" data-clue="locations" style={nth(2)}>
            {feedback && exact}
          </span>
        </>
      )}
    </span>
  );
}
