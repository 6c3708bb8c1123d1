import { readEnvelope, type Envelope } from './envelope';

/** The key that a game is kept under, and what is there. */
export type Slot = { key: string; text?: string; envelope?: Envelope };

/** The bound only stops a storage that answers every key. */
const MOST_SKIPS = 100;

/**
 * Finds the game under `key`. Text that cannot be read is left alone, since a newer version may
 * want it, and the game moves along to `key~`. Throws where storage is blocked.
 */
export function findSlot(key: string, canRead: (save: string) => boolean): Slot {
  for (let skips = 0; skips < MOST_SKIPS; skips++, key += '~') {
    const text = localStorage.getItem(key);
    if (text === null) break;
    const envelope = readEnvelope(text);
    if (envelope && (envelope.save === '' || canRead(envelope.save)))
      return { key, text, envelope };
  }
  return { key };
}
