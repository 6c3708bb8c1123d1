// What a session makes of stored text, and what it has to store. When to ask is the keeper's job.
import {
  comparePlay,
  furtherCopy,
  helpIn,
  originKey,
  readEnvelope,
  stepsOf,
  writeEnvelope,
} from '@games/core/internal';
import type { Copy, Envelope, Marks } from '@games/core/internal';
import type { Source } from '../sources/source';
import type { SessionEvent } from '../state';

export type Kept<View, Move> = {
  source: () => Source<View, Move>;
  marks: () => Marks;
  apply: (event: SessionEvent<View, Move>) => void;
};

export type Ledger = {
  /** Whether a text is one that this game may take up or write over. */
  canRead: (text: string) => boolean;
  /** Takes up the stored text, unless the session's own game is further on. */
  takeIn: (text: string | undefined) => void;
  /** The text to write, if storage lacks it. */
  unsaved: () => string | undefined;
  /** Whether what is unsaved is play, and not only notes. */
  isAhead: () => boolean;
  wrote: (text: string) => void;
};

export function createLedger<View, Move>(session: Kept<View, Move>): Ledger {
  /** What storage held at the last look, and for which origin it was looked at. */
  let seen: { origin: string; text?: string } | undefined;
  /** The session's own text when it was last the same as storage's. */
  let saved: string | undefined;
  /** Storage holds a game that began from other values. It stays until this one is really begun. */
  let guest: { opening?: string } | undefined;
  let edits = 0;
  let lastContent: string | undefined;

  function ownEnvelope(): Envelope | undefined {
    const game = session.source().storing?.game;
    return game && { ...game, ...session.marks() };
  }

  function ownText(): string | undefined {
    const envelope = ownEnvelope();
    if (!envelope) return undefined;
    const content = JSON.stringify(envelope);
    if (lastContent !== undefined && content !== lastContent) edits++;
    lastContent = content;
    return writeEnvelope({ ...envelope, edits });
  }

  function copyOf(text: string | undefined): Copy | undefined {
    const read = text === undefined ? undefined : readEnvelope(text);
    if (text === undefined || !read?.ok) return undefined;
    const { envelope } = read.value;
    const { storing } = session.source();
    const standing =
      envelope.save && storing
        ? storing.inspect(envelope.save)
        : ({ status: 'playing', moves: 0 } as const);
    return standing && { ...standing, text, envelope };
  }

  function isBehind(stored: Copy, isFirstLook: boolean): boolean {
    const own = copyOf(ownText());
    if (!own || own.text === stored.text || (isFirstLook && !stepsOf(own))) return false;
    // An earlier release counts no edits, so its notes are taken to be the later ones.
    return stored.envelope.edits === undefined
      ? comparePlay(own, stored) > 0
      : furtherCopy(own, stored) === own;
  }

  function takeIn(text: string | undefined): void {
    const { storing } = session.source();
    if (!storing) return;
    const isFirstLook = seen?.origin !== storing.origin;
    if (!isFirstLook && seen?.text === text) return;
    seen = { origin: storing.origin, text };

    const stored = copyOf(text);
    if (!stored) return;
    const { envelope } = stored;
    if (originKey(envelope) !== originKey(storing)) {
      if (isFirstLook) guest = {};
      return;
    }
    guest = undefined;
    if (isBehind(stored, isFirstLook)) {
      edits = Math.max(edits, envelope.edits ?? 0) + 1;
      return;
    }
    const marks = { ...envelope, steps: stepsOf(stored), help: helpIn(envelope) };
    session.apply({ ...storing.restore(envelope), marks });
    edits = envelope.edits ?? 0;
    lastContent = undefined;
    saved = ownText();
  }

  function unsaved(): string | undefined {
    const text = ownText();
    if (text && guest) {
      const begun = JSON.stringify({ ...ownEnvelope(), draft: undefined, knowsRules: undefined });
      guest.opening ??= begun;
      if (begun === guest.opening) return undefined;
      guest = undefined;
    }
    return text === saved ? undefined : text;
  }

  return {
    takeIn,
    unsaved,
    canRead: (text) => text === seen?.text || !!copyOf(text),
    isAhead() {
      const [own, stored] = [copyOf(unsaved()), copyOf(seen?.text)];
      return !!own && (stored ? comparePlay(own, stored) > 0 : stepsOf(own) > 0);
    },
    wrote(text) {
      saved = text;
      if (seen) seen = { ...seen, text };
    },
  };
}
