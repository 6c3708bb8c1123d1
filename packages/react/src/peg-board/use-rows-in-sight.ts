import { useRef, useState, type RefObject } from 'react';
import { useResize } from '../primitives/use-resize';
import { useEffectBeforePaint } from '../primitives/use-store';

/** The height of the shortest row that still reads well, in em. */
const LEAST_ROW = 1.55;
const LEAST_ROWS = 3;

type RowsInSight = {
  ref: RefObject<HTMLDivElement | null>;
  /** The turns on show, from 1. */
  first: number;
  last: number;
  /** Present when some played rows are out of sight. It takes a row's room. */
  pager?: { first: number; last: number; turn: () => void };
};

/**
 * The rows that fit. Empty rows give way first. If the `used` ones still do not fit they are shown
 * a page at a time, starting with the latest, or with the row that is `wanted`.
 */
export function useRowsInSight(total: number, used: number, wanted?: number): RowsInSight {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(Infinity);
  const moment = `${used} ${wanted}`;
  const [paged, setPaged] = useState({ moment: '', last: 0 });

  function measure(): void {
    const rows = ref.current;
    if (!rows?.clientHeight) return;
    const em = parseFloat(getComputedStyle(rows).fontSize);
    // `clientHeight` is rounded, and may be a little short.
    setRoom(Math.max(LEAST_ROWS, Math.floor((rows.clientHeight + 1) / (LEAST_ROW * em))));
  }
  useEffectBeforePaint(measure, [total]);
  useResize(ref, measure, total);

  if (used <= room) return { ref, first: 1, last: Math.min(total, room) };
  const size = room - 1;
  const opening = wanted && wanted <= used - size ? wanted + size - 1 : used;
  const last = Math.min(used, Math.max(size, paged.moment === moment ? paged.last : opening));
  const first = last - size + 1;
  const next = first > 1 ? first - 1 : used;
  const turn = (): void => setPaged({ moment, last: next });
  return { ref, first, last, pager: { first: Math.max(1, next - size + 1), last: next, turn } };
}
