import type { Feedback } from '@games/core/mastermind';
import { markAt, noteAt, type Board } from '@games/session/peg-board';
import type { CSSProperties, ReactElement } from 'react';
import type { DrawnPeg } from '../messages/reasons/speaker';
import { useClassOf } from '../primitives/context';
import { flag } from '../primitives/merge-props';
import { useMastermindStore } from './game';

export type Notes = Pick<Board, 'notes' | 'placeNotes'>;

export const upTo = (length: number): number[] => [...Array(length).keys()];

/** Staggers an animation along a row. */
const nth = (index: number): CSSProperties => ({ '--_i': index }) as CSSProperties;

type PegProps = DrawnPeg & { symbol: number; place?: number; notes?: Notes; style?: CSSProperties };

/** With a `place` and `notes`, the peg carries the player's notes on it. */
export function Peg({ symbol, place, notes, mark, isIn, supposed, style }: PegProps): ReactElement {
  const { content } = useMastermindStore().wording;
  const here = notes && place ? noteAt(notes, symbol, place) : undefined;
  return (
    <span
      className={useClassOf()('peg', mark === 'not-here' && isIn ? 'games-is-in' : undefined)}
      data-digit={symbol}
      data-mark={mark}
      data-supposed={flag(supposed)}
      data-note={here ?? notes?.notes[symbol]}
      data-placed={flag(here === 'certain')}
      style={style}
    >
      {content(symbol)}
    </span>
  );
}

type PegsProps = {
  code?: readonly (number | undefined)[];
  lids?: boolean;
  notes?: Notes;
  /** The pegs wear the player's notes as marks. */
  isMarked?: boolean;
  /** Marks in place of the player's. */
  drawn?: readonly (DrawnPeg | null)[];
};

export function Pegs({ code = [], lids, notes, isMarked, drawn }: PegsProps): ReactElement {
  const { dir, shape } = useMastermindStore().wording;
  const classOf = useClassOf();
  function lookOf(symbol: number, place: number): DrawnPeg | undefined {
    if (drawn) return drawn[place - 1] ?? undefined;
    if (!isMarked || !notes) return undefined;
    return { mark: markAt(notes, symbol, place), isIn: !!markAt(notes, symbol) };
  }
  return (
    <span className="games-pegs" dir={dir} aria-hidden>
      {upTo(shape.length).map((hole) => (
        <span key={hole} className={classOf('hole')} style={nth(hole)}>
          {code[hole] !== undefined && (
            <Peg
              symbol={code[hole]}
              place={hole + 1}
              notes={notes}
              {...lookOf(code[hole], hole + 1)}
            />
          )}
          {lids && !drawn?.[hole] && <span className="games-lid" />}
        </span>
      ))}
    </span>
  );
}

export function Clue({ feedback, asPins }: { feedback: Feedback; asPins: boolean }): ReactElement {
  const { length } = useMastermindStore().wording.shape;
  const { exact, misplaced } = feedback;
  const countClass = (count: number): string => (count ? 'games-count' : 'games-count games-none');
  const pinAt = (index: number): string | undefined => {
    if (index < exact) return 'exact';
    return index < exact + misplaced ? 'misplaced' : undefined;
  };
  return (
    <span className={useClassOf()('clue')} aria-hidden>
      {asPins ? (
        upTo(length).map((index) => (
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
