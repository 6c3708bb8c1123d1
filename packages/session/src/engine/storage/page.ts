// What a game hears from its page, and says to the other games on it. There may be no page, as in a terminal.

type PageEvent = Event & { key?: string | null; sender?: object };
type Listeners = Record<string, (event: PageEvent) => void>;

/** Returns the way to stop. */
export function listen(
  listeners: Listeners,
  target: Partial<EventTarget> = globalThis,
  capture = false,
): () => void {
  const entries = Object.entries(listeners);
  for (const [name, listener] of entries) target.addEventListener?.(name, listener, capture);
  return () => {
    for (const [name, listener] of entries) target.removeEventListener?.(name, listener, capture);
  };
}

/** A browser tells other tabs of a write, but not the page that made it. */
const WRITE_ENDED = 'games-storage';
const TURN_WANTED = 'games-storage-turn';

/** Gives false if another game objects. */
function say(name: string, key: string, sender: object): boolean {
  const event = Object.assign(new Event(name, { cancelable: true }), { key, sender });
  return globalThis.dispatchEvent?.(event) ?? true;
}

export const announceWrite = (key: string, sender: object): void => {
  say(WRITE_ENDED, key, sender);
};

/** Whether no other game on the page is writing to this key. If one is, it announces when it has done. */
export const isTurnToWrite = (key: string, sender: object): boolean =>
  say(TURN_WANTED, key, sender);

type PageFollower = {
  /** Another game or tab has written under the key, or under one derived from it. */
  onWrite: () => void;
  /** The player has come back, perhaps from another device. */
  onReturn: () => void;
  /** The page is out of sight, and may never be seen again. */
  onHide: () => void;
  isWriting: (key: string) => boolean;
};

/** Returns the way to stop. */
export function followPage(key: string, self: object, follower: PageFollower): () => void {
  const { onReturn, onHide } = follower;

  function onWrite(event: PageEvent): void {
    // After `clear()` the key is null.
    const isOurs = !event.key || event.key === key || event.key.startsWith(`${key}~`);
    if (isOurs && event.sender !== self) follower.onWrite();
  }

  const stopWindow = listen({
    storage: onWrite,
    [WRITE_ENDED]: onWrite,
    [TURN_WANTED]: (event) => follower.isWriting(event.key ?? '') && event.preventDefault(),
    // A page in the back/forward cache hears of no writes.
    pageshow: onReturn,
    focus: onReturn,
    online: onReturn,
    pagehide: onHide,
  });
  const stopDocument = listen(
    { visibilitychange: () => (document.visibilityState === 'hidden' ? onHide() : onReturn()) },
    globalThis.document ?? {},
  );
  return () => {
    stopWindow();
    stopDocument();
  };
}
