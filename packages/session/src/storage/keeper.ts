import type { Source } from '../sources/source';
import type { SessionEvent } from '../state';
import { sameOrigin, writeEnvelope, type Marks } from './envelope';
import { announceWrite } from './follow';
import { findSlot } from './slot';

export type Keeper = {
  /** Takes in whatever was stored since the last look, so that nothing newer is overwritten. */
  catchUp: () => void;
  /** Writes the game, if it has changed. */
  store: () => void;
};

type Kept<View, Move> = {
  source: () => Source<View, Move>;
  marks: () => Marks;
  apply: (event: SessionEvent<View, Move>) => void;
};

/** Keeps one session in step with `localStorage`. */
export function createKeeper<View, Move>(key: string, session: Kept<View, Move>): Keeper {
  /** What storage held at the last look, and for which origin it was looked at. */
  let seen: { origin: string; text?: string } | undefined;
  /** The session's own text at that time. While it is the same, there is nothing to write. */
  let unchanged: string | undefined;

  function ownText(): string | undefined {
    const { storing } = session.source();
    return storing && writeEnvelope({ ...storing.game, ...session.marks() });
  }

  function catchUp(): void {
    const { storing } = session.source();
    if (!storing) return;
    const { origin } = storing.game;
    const { key: found, text, envelope } = findSlot(key, storing.canRead);
    if (seen?.origin === origin && seen.text === text) return;
    if (!seen && !envelope && found !== key) session.apply({ type: 'save-unreadable' });
    seen = { origin, text };
    if (!envelope) return;
    if (sameOrigin(envelope, storing.game))
      session.apply({ ...storing.restore(envelope), marks: envelope });
    // A game that began from other values stays stored until this one changes.
    unchanged = ownText();
  }

  function store(): void {
    const { storing } = session.source();
    const text = ownText();
    if (!storing || !text || text === unchanged) return;
    localStorage.setItem(findSlot(key, storing.canRead).key, text);
    seen = { origin: storing.game.origin, text };
    unchanged = text;
    session.apply({ type: 'storage-tried', worked: true });
    announceWrite();
  }

  const orPlayOnInMemory = (action: () => void) => (): void => {
    try {
      action();
    } catch {
      session.apply({ type: 'storage-tried', worked: false });
    }
  };

  return { catchUp: orPlayOnInMemory(catchUp), store: orPlayOnInMemory(store) };
}
