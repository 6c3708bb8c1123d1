/** The values of these never end in punctuation. A seed, an alphabet or a prize may. */
export const PLAIN_NAMES =
  /^(c|coach|day|level|n|opponent|preset|puzzle|stage|length|min|max|maxTurns|repeats|hardMode|width|height|x|y|mayStay)$/;

/** A query, without the punctuation that a message has stuck to the end of its link. */
export function readQuery(search: string): URLSearchParams {
  const entries = [...new URLSearchParams(search)];
  const last = entries.at(-1);
  if (last && PLAIN_NAMES.test(last[0]))
    last[1] = last[1].replace(/([\p{L}\p{N}_-])[^\p{L}\p{N}_-]+$/u, '$1');
  return new URLSearchParams(entries);
}
