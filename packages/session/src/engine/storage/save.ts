// One deal's save in one store. It follows the table at each read, and says what there is to write.
import { helpIn, randomSeed, stepsOf, writeEnvelope } from '@games/core/internal';
import type { Copy, Envelope, Marks, Standing } from '@games/core/internal';
import { isOver, type AnyView, type Source, type Storing } from '../sources/source';
import type { SessionEvent } from '../state';
import { removeGuestCopy, removeOldDeals } from './browser';
import { idOf, isAhead, isUntouched, readCopy } from './copies';
import { derivedKey, findPlace, type Place, type Search } from './keys';
import { createOutbox } from './outbox';
import { compareWithOther, TABLE, type Finding, type Status } from './table';

/** The session whose game is being saved. */
export type Played<View, Move> = {
  source: () => Source<View, Move>;
  marks: () => Marks;
  apply: (event: SessionEvent<View, Move>) => void;
  onKeyDerived: (key: string) => void;
};

/** A guest's copy in `localStorage`, which goes once the host's store has the game. */
export type GuestCopy = { key?: string; id: string; edits: number };

export type Save = {
  status: () => Status;
  /** Where the last read led. There is none until a read has worked. */
  key: () => string | undefined;
  search: () => Search;
  found: (place: Place) => void;
  /** Our copy, once there is a deal. */
  own: () => Copy | undefined;
  /** The same, if the store lacks it. */
  unsaved: () => Copy | undefined;
  written: (copy: Copy) => void;
  putInOutbox: (isFinal: boolean) => void;
  asGuestCopy: () => GuestCopy;
  /** The session has gone on to another deal or store. What it last showed is still to be saved. */
  detach: () => void;
};

type Setting<View, Move> = {
  key: string;
  storing: Storing<View, Move>;
  isInBrowser: boolean;
  guest?: GuestCopy;
};

/** The session's game. `content` is its envelope as JSON, and `edits` counts the changes in that. */
type Own = { envelope: Envelope; standing: Standing; content: string; edits: number };

type Known<View, Move> = {
  status: Status;
  id: string;
  session?: Played<View, Move>;
  own?: Own;
  /** The edits of ours that the store has. */
  savedEdits?: number;
  /** Where the last read led, with the copy that was last seen or written there. */
  place?: Place;
  guest?: GuestCopy;
};

const ID_LENGTH = 14;

export function createSave<View extends AnyView, Move>(
  { key, storing, isInBrowser, guest }: Setting<View, Move>,
  session: Played<View, Move>,
): Save {
  const id = randomSeed().slice(0, ID_LENGTH);
  const known: Known<View, Move> = { status: 'new', id, session, guest };
  const ownKey = derivedKey(key, storing.origin);
  const outbox = isInBrowser
    ? undefined
    : createOutbox((text) => {
        const content = readCopy(text, storing);
        return typeof content === 'object' ? content : undefined;
      });

  function followSession(): void {
    const { session, own, place } = known;
    const source = session?.source();
    if (!session || !source?.storing?.game) return;
    const envelope = { ...source.storing.game, ...session.marks() };
    const content = JSON.stringify(envelope);
    if (content === own?.content) return;
    const standing =
      envelope.save === own?.envelope.save ? own.standing : storing.inspect(envelope.save);
    if (isInBrowser && isOver(source.view) && place?.key === ownKey) envelope.endedAt = Date.now();
    const edits = own ? own.edits + 1 : (known.guest?.edits ?? 0);
    known.own = standing && { envelope, standing, content, edits };
  }

  function ownCopy(): Copy | undefined {
    followSession();
    if (!known.own) return undefined;
    const envelope = { ...known.own.envelope, id: known.id, edits: known.own.edits };
    return { ...known.own.standing, envelope, text: writeEnvelope(envelope) };
  }

  function unsaved(): Copy | undefined {
    const own = ownCopy();
    return own?.envelope.edits === known.savedEdits ? undefined : own;
  }

  function show(copy: Copy, keepsBoard: boolean): void {
    const { envelope } = copy;
    const restored = known.session?.source().storing?.restore(envelope);
    known.own = undefined;
    if (!restored) return;
    const marks = { ...envelope, steps: stepsOf(copy), help: helpIn(envelope) };
    known.session?.apply({ ...restored, marks, sameGame: restored.sameGame && keepsBoard });
    followSession();
  }

  /** Goes on from the furthest of the stored copy, the outbox's and, if it may stay, ours. */
  function takeUp(stored: Copy, mayKeepOwn: boolean): void {
    const own = ownCopy();
    const theirs = outbox?.aheadOf(stored) ?? stored;
    const keepsOwn = own && mayKeepOwn && (own.text === theirs.text || isAhead(own, theirs));
    const best = keepsOwn ? own : theirs;
    if (!keepsOwn) show(theirs, mayKeepOwn || !own || isUntouched(own));

    known.id = idOf(stored);
    known.savedEdits = stored.envelope.edits ?? 0;
    // A copy that is still to be written must come after the stored one wherever they are compared.
    const least = known.savedEdits + Number(best.text !== stored.text);
    if (known.own) known.own.edits = Math.max(best.envelope.edits ?? 0, least);
  }

  function findingAt({ key: at, copy }: Place, last: Place | undefined): Finding {
    if (copy) return idOf(copy) === known.id ? 'our-id' : compareWithOther(ownCopy(), copy);
    return last?.key === key && at !== key ? 'key-taken' : 'nothing';
  }

  function releaseGuestCopy(): void {
    const { guest, status, id } = known;
    if (!guest?.key || status !== 'stored' || unsaved()) return;
    // A host's store that has the guest's own id is `localStorage` by another name.
    if (id !== guest.id) removeGuestCopy(guest.key, guest.id);
    known.guest = undefined;
  }

  function found(place: Place): void {
    const { copy, isBesideUnreadable } = place;
    const last = known.place;
    known.place = place;
    if (!last)
      known.session?.apply({ type: 'loaded', isUnreadable: !copy && !!isBesideUnreadable });
    if (known.status === 'stored' && copy && copy === last?.copy) return;

    const [step, status] = TABLE[known.status][findingAt(place, last)];
    known.status = status;
    if (place.key === ownKey && last?.key !== ownKey && step !== 'stop')
      known.session?.onKeyDerived(ownKey);
    if (step === 'write-ours') known.savedEdits = undefined;
    if (step === 'show-theirs' || step === 'stop') outbox?.takeBack(known.id);
    if (step === 'show-theirs') known.guest = undefined;
    if (copy && step !== 'write-ours') takeUp(copy, step === 'keep-further');
    releaseGuestCopy();
  }

  function written(copy: Copy): void {
    known.place &&= { ...known.place, copy };
    known.savedEdits = copy.envelope.edits;
    if (known.status === 'new') known.status = 'claimed';
    outbox?.aheadOf(copy);
    releaseGuestCopy();
    if (copy.envelope.endedAt) removeOldDeals(key, ownKey);
  }

  function search(): Search {
    const copy = known.place?.copy;
    const read = (text: string): ReturnType<typeof readCopy> =>
      text === copy?.text ? copy : readCopy(text, storing);
    return findPlace({ key, origin: storing.origin, last: known.place, read });
  }

  return {
    status: () => known.status,
    key: () => known.place?.key,
    search,
    found,
    own: ownCopy,
    unsaved,
    written,
    putInOutbox(isFinal) {
      const own = outbox && known.place && known.status !== 'gone' && unsaved();
      if (own && !isUntouched(own)) outbox.put(own, isFinal);
    },
    asGuestCopy: () => ({ key: known.place?.key, id: known.id, edits: known.own?.edits ?? 0 }),
    detach: () => void (known.session = undefined),
  };
}
