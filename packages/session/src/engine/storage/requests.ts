// When a save is read and written, one request at a time. A store that answers at once is read
// before each action and written after it. A slow one gets a move at once, and typing after a pause.
import { isBegun, type Copy } from '@games/core/internal';
import { callHost } from '../call-host';
import type { SaveEvent } from '../state';
import { request, type GameStorage } from './adapter';
import { isUntouched, playIn } from './copies';
import { announceWrite, followPage, isTurnToWrite } from './page';
import type { Save } from './save';

export type Requests = {
  /** Takes in what was stored since the last look, if that costs no wait. */
  beforeAction: () => void;
  /** Makes the read that the action asked for. */
  afterChange: () => void;
  /** Writes the game, now or soon, if it has changed. */
  afterAction: () => void;
  readSoon: () => void;
  /** Whether the player has just come back, and the store has yet to say what happened meanwhile. */
  isChecking: () => boolean;
  /** Follows the page and the store. Returns the way to stop, which makes one last attempt to save. */
  open: () => () => void;
};

type Setting = {
  key: string;
  /** The latest store. Once closed it is not asked for, since it may be another player's. */
  storage: () => GameStorage | undefined;
  /** The game waits for the first read, as it does for a host's store. */
  mustLoad: boolean;
  act: (change: () => void) => void;
  apply: (event: SaveEvent) => void;
};

type Timer = ReturnType<typeof setTimeout>;

type Traffic = {
  /** `just-read` lasts until the action ends, and is the only time at which a write may begin. */
  phase: 'unasked' | 'idle' | 'reading' | 'just-read' | 'writing';
  storage?: GameStorage;
  isSlow?: boolean;
  wantsRead?: boolean;
  /** The key may have been written since it was read. */
  isStale?: boolean;
  /** The game as it was after the last action. */
  noted?: Copy;
  failures: number;
  burstEnds?: number;
  readTimer?: Timer;
  checkTimer?: Timer;
  /** Present while open. */
  subscription?: { key: string; stop: () => void };
};

const QUIET_MS = 300;
const LONGEST_BURST_MS = 2000;
/** On coming back, a move waits this long at most for the store's word. */
const CHECK_MS = 2000;
/** A first write is read back after this long, by when a rival's will have landed. */
const READ_BACK_MS = 2000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export function createRequests(save: Save, setting: Setting): Requests {
  const { key, mustLoad, act, apply } = setting;
  const now: Traffic = { phase: 'unasked', failures: 0, storage: setting.storage() };
  const isOpen = (): boolean => !!now.subscription;
  const isLoading = (): boolean => mustLoad && save.key() === undefined;

  function readSoon(): void {
    if (now.phase !== 'just-read') now.wantsRead = true;
  }

  function readIn(ms: number): void {
    clearTimeout(now.readTimer);
    if (isOpen()) now.readTimer = setTimeout(() => act(readSoon), ms);
  }

  function retry(): void {
    readIn(Math.min(FIRST_RETRY_MS * 2 ** now.failures++, LONGEST_RETRY_MS));
  }

  function stopChecking(): void {
    clearTimeout(now.checkTimer);
    now.checkTimer = undefined;
  }

  function failed(): void {
    now.phase = 'idle';
    now.wantsRead = false;
    stopChecking();
    if (isLoading()) return apply({ type: 'load-failed' });
    if (save.status() !== 'gone' && (save.unsaved() || !save.key()))
      apply({ type: 'storage-tried', notSaved: 'failed' });
    save.putInOutbox(true);
    retry();
  }

  function ask<Value>(
    call: (storage: GameStorage) => Value | PromiseLike<Value>,
    done: (value: Value) => void,
    late?: () => void,
  ): void {
    const outcomes = { done, failed, late };
    if (request(() => call(now.storage as GameStorage), outcomes, act)) now.isSlow = true;
  }

  function read(): void {
    clearTimeout(now.readTimer);
    if (isOpen()) now.storage = setting.storage() ?? now.storage;
    Object.assign(now, { phase: 'reading', wantsRead: false, isStale: false, burstEnds: 0 });
    if (isLoading()) apply({ type: 'loading' });
    const search = save.search();

    function goOn(text?: unknown): void {
      if (text !== undefined && typeof text !== 'string') return failed();
      const { done, value } = search.next(text);
      if (!done)
        return ask(
          (storage) => storage.getItem(value),
          (given) => goOn(given ?? undefined),
        );
      if (!value) return failed();
      now.phase = 'just-read';
      save.found(value);
      now.isStale ||= value.isStale && save.status() === 'new';
      if (!now.wantsRead) stopChecking();
      if (isOpen() && value.key !== now.subscription?.key) subscribe(value.key);
    }
    goOn();
  }

  function succeeded(): void {
    now.failures = 0;
    apply({ type: 'storage-tried' });
  }

  function write(at: string, copy: Copy): void {
    const isFirst = save.status() === 'new';
    now.phase = 'writing';
    function written(): void {
      now.phase = 'idle';
      save.written(copy);
      succeeded();
      if (isFirst && now.isSlow && !save.unsaved()) readIn(isBegun(copy) ? 0 : READ_BACK_MS);
      announceWrite(at, save);
    }
    // A write that lands after it was given up may have covered a later one.
    const late = (): void => void (isOpen() && readSoon());
    ask((storage) => storage.setItem(at, copy.text), written, late);
  }

  function writeIfUnsaved(): void {
    const [at, copy] = [save.key() as string, save.unsaved()];
    now.phase = 'idle';
    if (save.status() === 'gone') {
      apply({ type: 'storage-tried', notSaved: 'gone' });
      retry();
    } else if (!copy) succeeded();
    else if (!isOpen() && isUntouched(copy)) return;
    else if (now.isStale) readSoon();
    else if (isTurnToWrite(at, save)) write(at, copy);
    else readIn(FIRST_RETRY_MS);
  }

  function waitForQuiet(): void {
    now.burstEnds ||= Date.now() + LONGEST_BURST_MS;
    readIn(Math.min(QUIET_MS, now.burstEnds - Date.now()));
  }

  /** If the game has changed, asks for the read that its write will follow. */
  function noteChange(): void {
    const [last, copy] = [now.noted, save.own()];
    now.noted = copy;
    if (!copy || copy.text === last?.text || !save.unsaved() || isLoading()) return;
    const isUrgent = !isOpen() || !last || playIn(copy.envelope) !== playIn(last.envelope);
    if (isUrgent && now.isSlow) save.putInOutbox(!isOpen());
    if (now.phase === 'reading' || now.phase === 'just-read') return;
    if (isUrgent) readSoon();
    else waitForQuiet();
  }

  function readIfWanted(): void {
    const isDue = now.phase === 'just-read' ? now.isStale : now.phase === 'idle' && now.wantsRead;
    if (isDue) read();
  }

  function flush(): void {
    save.putInOutbox(true);
    if (now.phase === 'idle' && save.unsaved() && !isLoading()) readSoon();
  }

  function onReturn(): void {
    if (now.isSlow && !isLoading() && !now.failures)
      now.checkTimer ??= setTimeout(() => act(stopChecking), CHECK_MS);
    readSoon();
  }

  function subscribe(at: string): void {
    now.subscription?.stop();
    const subscription = { key: at, stop: (): void => undefined };
    now.subscription = subscription;
    callHost(() => {
      const stop = now.storage?.subscribe?.(at, () => act(readSoon));
      if (typeof stop === 'function') subscription.stop = () => callHost(stop);
    });
  }

  function open(): () => void {
    now.storage = setting.storage() ?? now.storage;
    if (now.phase === 'idle') readSoon();
    subscribe(save.key() ?? key);
    const stopFollowing = followPage(key, save, {
      onWrite() {
        now.isStale = now.phase === 'reading';
        act(readSoon);
      },
      onReturn: () => act(onReturn),
      onHide: () => act(flush),
      isWriting: (at) => now.phase === 'writing' && at === save.key(),
    });
    return () => {
      now.subscription?.stop();
      now.subscription = undefined;
      now.wantsRead &&= !!save.unsaved();
      clearTimeout(now.readTimer);
      stopFollowing();
      act(flush);
    };
  }

  return {
    open,
    readSoon,
    isChecking: () => now.checkTimer !== undefined,
    beforeAction() {
      const costsNothing = now.phase === 'idle' && !now.isSlow && !isLoading();
      if (now.phase === 'unasked' || costsNothing) read();
    },
    afterChange: readIfWanted,
    afterAction() {
      noteChange();
      if (now.phase === 'just-read') writeIfUnsaved();
      readIfWanted();
      if (now.phase === 'just-read') writeIfUnsaved();
    },
  };
}
