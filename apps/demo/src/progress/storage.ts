import { useSyncExternalStore } from 'react';
import type { Records } from './keys';
import { unpack } from './packed';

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
  const text = unsaved.get(key) ?? attempt((storage) => storage.getItem(key), null);
  return text && unpack(text);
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

export function readAll(keys: readonly string[]): Records {
  const found: Record<string, string> = {};
  for (const key of keys) {
    const text = read(key);
    if (text !== null) found[key] = text;
  }
  return found;
}

export function remove(keys: readonly string[]): void {
  if (!keys.length) return;
  for (const key of keys) {
    unsaved.delete(key);
    attempt((storage) => storage.removeItem(key), undefined);
  }
  changed();
}

/** Writes all or none, in place of the keys in `replaced`. */
export function writeAll(records: Records, replaced: readonly string[] = []): boolean {
  const keys = [...replaced, ...Object.keys(records)];
  const before = keys.map(
    (key) => [key, attempt((storage) => storage.getItem(key), null)] as const,
  );
  try {
    for (const key of replaced) localStorage.removeItem(key);
    for (const [key, text] of Object.entries(records)) localStorage.setItem(key, text);
  } catch {
    attempt((storage) => {
      for (const key of keys) storage.removeItem(key);
      for (const [key, text] of before) if (text !== null) storage.setItem(key, text);
    }, undefined);
    changed();
    return false;
  }
  for (const key of keys) unsaved.delete(key);
  changed();
  return true;
}

/** A browser tells other tabs of a write, but not the games on the page that made it. */
export function tellGames(keys: readonly string[]): void {
  for (const key of keys) dispatchEvent(new StorageEvent('storage', { key, newValue: read(key) }));
}
