/** A browser tells other tabs of a write, but not the page that made it. */
const WRITTEN_HERE = 'games-storage';

export function announceWrite(key: string, writer: object): void {
  globalThis.dispatchEvent?.(Object.assign(new Event(WRITTEN_HERE), { key, writer }));
}

type Listeners = {
  /** What is stored under the key may have changed. */
  changed: () => void;
  /** The player has come back, perhaps from another device. */
  returned: () => void;
  /** The page is out of sight, and may never be seen again. */
  hidden: () => void;
};

/** Follows the page's comings and goings, and other games with this key. Returns the way to stop. */
export function followPage(key: string, reader: object, listeners: Listeners): () => void {
  function onWrite(event: Event & { key?: string | null; writer?: object }): void {
    if (event.key?.startsWith(key) && event.writer !== reader) listeners.changed();
  }
  const onVisibility = (): void =>
    document.visibilityState === 'hidden' ? listeners.hidden() : listeners.returned();

  const events = Object.entries({
    storage: onWrite,
    [WRITTEN_HERE]: onWrite,
    // A page in the back/forward cache hears of no writes.
    pageshow: listeners.returned,
    focus: listeners.returned,
    online: listeners.returned,
  });
  for (const [name, listener] of events) addEventListener(name, listener);
  globalThis.document?.addEventListener('visibilitychange', onVisibility);
  return () => {
    for (const [name, listener] of events) removeEventListener(name, listener);
    globalThis.document?.removeEventListener('visibilitychange', onVisibility);
  };
}
