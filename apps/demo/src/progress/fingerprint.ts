function fnv(text: string, prime: number): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), prime);
  return (hash >>> 0).toString(36).padStart(7, '0');
}

/** A short name for a text. Keys are made of it, so it may never change. */
export const fingerprint = (text: string): string => fnv(text, 0x01000193) + fnv(text, 0x5bd1e995);
