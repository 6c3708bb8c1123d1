import { useSyncExternalStore } from 'react';

const BATCH_MS = 100;

/** What storage refused. It serves until the page is left. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();
let blocked = false;
let revision = 0;
let batch: ReturnType<typeof setTimeout> | undefined;

function changed(): void {
  revision++;
  listeners.forEach((listener) => listener());
}

/** An import in another tab sends an event for each of its results, so they are heard as one. */
function changedElsewhere(): void {
  clearTimeout(batch);
  batch = setTimeout(changed, BATCH_MS);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', changedElsewhere);
  // A page in the back/forward cache hears of no writes.
  addEventListener('pageshow', changed);
  return () => listeners.delete(listener);
}

function attempt<T>(action: (storage: Storage) => T, fallback: T): T {
  try {
    return action(localStorage);
  } catch {
    blocked = true;
    return fallback;
  }
}

export function read(key: string): string | null {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(key), null);
}

export function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  changed();
}

export function useStored(key: string): string | null {
  return useSyncExternalStore(
    subscribe,
    () => read(key),
    () => null,
  );
}

export function useStorageFailed(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => blocked || unsaved.size > 0,
    () => false,
  );
}

/** Changes whenever anything is stored, here or in another tab. Undefined until the page has mounted. */
export function useStorageRevision(): number | undefined {
  return useSyncExternalStore(
    subscribe,
    () => revision,
    () => undefined,
  );
}

export function keysFrom(prefix: string): string[] {
  const keys = new Set([...attempt(Object.keys, []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Writes all or none. */
export function writeAll(entries: readonly [key: string, value: string][]): boolean {
  const before = entries.map(([key]) => [key, read(key)] as const);
  try {
    for (const [key, value] of entries) localStorage.setItem(key, value);
    return true;
  } catch {
    attempt((storage) => {
      for (const [key] of before) storage.removeItem(key);
      for (const [key, value] of before) if (value !== null) storage.setItem(key, value);
    }, undefined);
    return false;
  } finally {
    changed();
  }
}

/** Asks the browser not to clear storage to make room. Call it when there is something worth keeping. */
export function askToPersist(): void {
  // Only a secure page has `navigator.storage`.
  (navigator.storage as StorageManager | undefined)?.persist().catch(() => undefined);
}
