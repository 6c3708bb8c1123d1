import type { Place, Store } from './store';

/** A store that lasts as long as its process, for tests and for Storybook. */
export function createMemoryStore(): Store {
  const shelves = new Map<string, Map<string, string>>();

  function shelf({ kind, key }: Omit<Place, 'player'>): Map<string, string> {
    const texts = shelves.get(`${kind} ${key}`) ?? new Map<string, string>();
    shelves.set(`${kind} ${key}`, texts);
    return texts;
  }

  return {
    read: (place) => Promise.resolve(shelf(place).get(place.player) ?? null),
    readAll: (kind, key) => Promise.resolve(new Map(shelf({ kind, key }))),
    // Nothing is awaited between the read and the write, so two changes cannot interleave.
    update(place, change) {
      const changed = change(shelf(place).get(place.player) ?? null);
      shelf(place).set(place.player, changed.text);
      return Promise.resolve(changed);
    },
  };
}
