/** Only the values of these may end in punctuation of their own. */
export const FREE_TEXT = /^(seed|alphabet|sheet|word|prize)$/;

/** A query, without the punctuation that a message has stuck to the end of its link. */
export function readQuery(search: string): URLSearchParams {
  const entries = [...new URLSearchParams(search)];
  const last = entries.at(-1);
  // A name may stand alone, as in `?riddle`.
  const end = last?.[1] ? 1 : 0;
  if (last && !FREE_TEXT.test(last[0]))
    last[end] = last[end].replace(/([\p{L}\p{N}_-])[^\p{L}\p{N}_-]+$/u, '$1');
  return new URLSearchParams(entries);
}
