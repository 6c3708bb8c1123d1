/** A browser tells other tabs of a write, but not the page that made it. */
const WRITTEN_HERE = 'games-storage';

export function announceWrite(): void {
  globalThis.dispatchEvent?.(new Event(WRITTEN_HERE));
}

/** Calls back whenever what is stored under `key` may have changed. Returns the way to stop. */
export function followStorage(key: string, onChange: () => void): () => void {
  function onStorage(event: StorageEvent): void {
    if (event.key?.startsWith(key)) onChange();
  }
  addEventListener('storage', onStorage);
  addEventListener(WRITTEN_HERE, onChange);
  // A page in the back/forward cache hears of no writes.
  addEventListener('pageshow', onChange);
  return () => {
    removeEventListener('storage', onStorage);
    removeEventListener(WRITTEN_HERE, onChange);
    removeEventListener('pageshow', onChange);
  };
}
