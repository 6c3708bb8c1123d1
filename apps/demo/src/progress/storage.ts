import { useSyncExternalStore } from 'react';

/** What storage refused. It serves until the page is left. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();
let blocked = false;
let revision = 0;

function changed(): void {
  revision++;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', changed);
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

/** Writes new keys, all or none. */
export function writeAll(entries: readonly [key: string, value: string][]): boolean {
  try {
    for (const [key, value] of entries) localStorage.setItem(key, value);
    return true;
  } catch {
    attempt((storage) => entries.forEach(([key]) => storage.removeItem(key)), undefined);
    return false;
  } finally {
    changed();
  }
}
