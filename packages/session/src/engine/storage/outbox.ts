// What a host's store has yet to take waits in `localStorage`, under the save's id. The next game
// to find that id in the store sends it, so it can reach no other player's.
import type { Copy } from '@games/core/internal';
import { attempt } from './browser';
import { idOf, isAhead } from './copies';

type Outbox = {
  /** Unless `isFinal`, the copy can be taken back. */
  put: (copy: Copy, isFinal: boolean) => void;
  /** The store has changed hands, and the move that led to the read may be the next player's. */
  takeBack: (id: string) => void;
  /** Gives the waiting copy if it is ahead of the stored one, and otherwise throws it away. */
  aheadOf: (stored: Copy) => Copy | undefined;
};

const keyOf = (id: string): string => `games-outbox:${id}`;

export function createOutbox(read: (text: string) => Copy | undefined): Outbox {
  let latest: Copy | undefined;
  let final: Copy | undefined;

  function get(id: string): Copy | undefined {
    const text = attempt(() => localStorage.getItem(keyOf(id)));
    return text ? read(text) : undefined;
  }

  function set(id: string, copy: Copy | undefined): void {
    attempt(() =>
      copy ? localStorage.setItem(keyOf(id), copy.text) : localStorage.removeItem(keyOf(id)),
    );
  }

  return {
    put(copy, isFinal) {
      latest = copy;
      if (isFinal) final = copy;
      // Another tab may have left a further one.
      const waiting = get(idOf(copy));
      if (!waiting || isAhead(copy, waiting)) set(idOf(copy), copy);
    },
    takeBack(id) {
      if (latest && get(id)?.text === latest.text) set(id, final);
      latest = final = undefined;
    },
    aheadOf(stored) {
      const waiting = get(idOf(stored));
      if (waiting && isAhead(waiting, stored)) return waiting;
      if (waiting) set(idOf(stored), undefined);
      return undefined;
    },
  };
}
