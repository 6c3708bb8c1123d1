// Keeps a session in step with a store, one request at a time. Every write follows a read, so a
// copy that is further on is taken up and never written over. A store that answers at once is read
// before each action and written after it. A slow one is written when a burst of changes has ended.
import { browserStorage, request, type GameStorage } from './adapter';
import { announceWrite, followPage } from './follow';
import { createLedger, type Kept } from './ledger';

export type Keeper = {
  /** Before an action: takes in what was stored since the last look, if that costs no wait. */
  catchUp: () => void;
  /** After an action: makes the read that it asked for. */
  readIfWanted: () => void;
  /** Last of all: writes the game, now or soon, if it has changed. */
  store: () => void;
  /** Whether the player has just come back, and the store has yet to say what happened meanwhile. */
  isChecking: () => boolean;
  /** Reads again, and writes what is unsaved without waiting. */
  sync: () => void;
  /** The page is going, with no time to read first. */
  leave: () => void;
  /** Returns the way to stop. */
  open: () => () => void;
};

type Setting<View, Move> = Kept<View, Move> & {
  /** The host's latest store. With none it is `localStorage`, which a game can play without. */
  storage?: () => GameStorage | undefined;
  act: (change: () => void) => void;
};

const QUIET_MS = 300;
const LONGEST_BURST_MS = 2000;
/** On coming back, a move waits this long at most for the store's word. */
const CHECK_MS = 2000;
/** For this long after a read, the game is taken not to have moved on elsewhere. */
const FRESH_MS = 60_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const RETRIES_ONCE_CLOSED = 5;
/** The bound only stops a storage that answers every key. */
const MOST_SKIPS = 100;

export function createKeeper<View, Move>(firstKey: string, session: Setting<View, Move>): Keeper {
  const { act, apply } = session;
  const ledger = createLedger(session);
  let storage = browserStorage;
  /** Where the game is kept, and the text there. Undefined until a read has worked. */
  let slot: { key: string; text?: string } | undefined;
  let link: 'new' | 'open' | 'closed' = 'new';
  let hasAsked = false;
  let isSlow = false;
  let isBusy = false;
  let wantsRead = false;
  /** A write is due: it waits only for the read before it. */
  let isDue = false;
  let checkTimer: ReturnType<typeof setTimeout> | undefined;
  let writeTimer: ReturnType<typeof setTimeout> | undefined;
  let burst: { text: string; began: number } | undefined;
  let failures = 0;
  let readAt = 0;

  function ask<Value>(
    call: (store: GameStorage) => Value | PromiseLike<Value>,
    done: (value: Value) => void,
    failed: () => void,
    late?: () => void,
  ): void {
    // Once closed, the host's latest store may be another player's.
    if (link !== 'closed') storage = session.storage?.() ?? storage;
    isBusy = true;
    const freed =
      <Details extends unknown[]>(report: (...details: Details) => void) =>
      (...details: Details): void => {
        isBusy = false;
        report(...details);
      };
    const outcomes = { done: freed(done), failed: freed(failed), late };
    if (request(() => call(storage), outcomes, act)) isSlow = true;
  }

  function stopChecking(): void {
    clearTimeout(checkTimer);
    checkTimer = undefined;
  }

  function syncIn(ms: number): void {
    clearTimeout(writeTimer);
    writeTimer = setTimeout(() => act(sync), ms);
  }

  function saveFailed(): void {
    isDue = false;
    apply({ type: 'storage-tried', worked: false });
    const retries = link === 'open' || (session.storage && failures < RETRIES_ONCE_CLOSED);
    if (retries) syncIn(Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
    failures++;
  }

  function readFailed(): void {
    stopChecking();
    if (!slot && session.storage) {
      isDue = false;
      apply({ type: 'load-failed' });
    } else if (!slot || (isDue && ledger.unsaved())) saveFailed();
    else isDue = false;
  }

  /** Text that cannot be read is left alone, since a newer version may want it, and the game moves along to `key~`. */
  function read(key = firstKey): void {
    wantsRead = false;
    function found(text: unknown): void {
      if (text !== undefined && typeof text !== 'string') return readFailed();
      const isUsable = text === undefined || ledger.canRead(text);
      if (!isUsable && key.length - firstKey.length < MOST_SKIPS) return read(`${key}~`);
      if (!slot) apply({ type: 'loaded', isUnreadable: key !== firstKey && text === undefined });
      slot = { key, text: isUsable ? text : undefined };
      readAt = Date.now();
      ledger.takeIn(slot.text);
      if (!wantsRead) stopChecking();
    }
    ask(
      (store) => store.getItem(key),
      (text) => found(text ?? undefined),
      readFailed,
    );
  }

  function markSaved(): void {
    failures = 0;
    apply({ type: 'storage-tried', worked: true });
  }

  function write(key: string, text: string): void {
    isDue = false;
    burst = { text, began: Infinity };
    function written(): void {
      slot = { key, text };
      ledger.wrote(text);
      markSaved();
      announceWrite(key, ledger);
    }
    // A write that lands after it was given up may have covered a later one.
    ask((store) => store.setItem(key, text), written, saveFailed, sync);
  }

  function sync(): void {
    clearTimeout(writeTimer);
    burst &&= { ...burst, began: Infinity };
    isDue = wantsRead = true;
    if (!slot && session.storage) apply({ type: 'loading' });
  }

  function awaitQuiet(text: string): void {
    if (text === burst?.text) return;
    const now = Date.now();
    burst = { text, began: Math.min(burst?.began ?? now, now) };
    syncIn(Math.min(QUIET_MS, burst.began + LONGEST_BURST_MS - now));
  }

  function readIfWanted(): void {
    if (wantsRead && !isBusy) read();
    // The action may have brought a game that has something stored.
    if (slot) ledger.takeIn(slot.text);
  }

  function store(): void {
    if (!slot) return;
    const text = ledger.unsaved();
    if (isBusy) return;
    if (!text) {
      isDue = false;
      return markSaved();
    }
    if (isDue || !isSlow) write(slot.key, text);
    else awaitQuiet(text);
  }

  function returned(): void {
    if (isSlow && slot && !failures) checkTimer ??= setTimeout(() => act(stopChecking), CHECK_MS);
    sync();
  }

  function open(): () => void {
    link = 'open';
    storage = session.storage?.() ?? storage;
    const changed = (): void => act(() => void (wantsRead = true));
    const unsubscribe = storage.subscribe?.(firstKey, changed);
    const stopFollowing = followPage(firstKey, ledger, {
      changed,
      returned: () => act(returned),
      hidden: () => act(flush),
    });
    return () => {
      link = 'closed';
      if (typeof unsubscribe === 'function') unsubscribe();
      stopFollowing();
      act(flush);
    };
  }

  function flush(): void {
    clearTimeout(writeTimer);
    if (slot && ledger.unsaved()) sync();
  }

  return {
    open,
    readIfWanted,
    store,
    sync,
    isChecking: () => checkTimer !== undefined,
    catchUp() {
      const isFree = !isSlow && (!!slot || !session.storage);
      if (!isBusy && (isFree || !hasAsked)) read();
      hasAsked = true;
    },
    leave() {
      // Notes alone are not worth the risk of covering moves that were made elsewhere.
      const isWorthIt = Date.now() - readAt < FRESH_MS || ledger.isAhead();
      const text = isSlow && isWorthIt && ledger.unsaved();
      if (slot && text) write(slot.key, text);
    },
  };
}
