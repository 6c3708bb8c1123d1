// Tidies this browser's `localStorage`.
import { readEnvelope, type Envelope } from '@games/core/internal';
import { derivedKey } from './keys';

/** Finished deals under derived keys give way beyond this many. */
const MOST_FINISHED = 20;

/** It may be blocked or full, and play goes on. */
export function attempt<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

function envelopeAt(key: string): Envelope | undefined {
  const read = readEnvelope(localStorage.getItem(key) ?? '');
  return read.ok ? read.value.envelope : undefined;
}

export function removeGuestCopy(key: string, id: string): void {
  attempt(() => envelopeAt(key)?.id === id && localStorage.removeItem(key));
}

/** Keeps the newest finished deals under keys derived from `key`, and always the one at `latestKey`. */
export function removeOldDeals(key: string, latestKey: string): void {
  attempt(() => {
    const finished = Object.keys(localStorage)
      .filter((at) => at.startsWith(`${key}~`) && at !== latestKey)
      .flatMap((at) => {
        const envelope = envelopeAt(at);
        const isDerived = envelope && at === derivedKey(key, envelope.origin);
        return isDerived && envelope.endedAt ? { at, endedAt: envelope.endedAt } : [];
      })
      .sort((one, other) => other.endedAt - one.endedAt);
    for (const { at } of finished.slice(MOST_FINISHED - 1)) localStorage.removeItem(at);
  });
}
