const MOST_LETTERS = 36;
/** Longer text is refused before it is split. An emoji can take a dozen code units. */
const MAX_ALPHABET_LENGTH = 1000;
/** Invisible marks, and those that only choose how an emoji is drawn. Tags stay, since they spell out a flag. */
const UNSEEN = /(?![\u{e0020}-\u{e007f}])\p{Cf}|\ufe0f|\u20e3/gu;

/** Characters as a reader counts them: an accent or a skin tone belongs to the one before. */
export function charactersOf(text: string): string[] {
  // Older browsers have no segmenter, and a game of digits must still play there.
  if (/^[ -~]*$/.test(text)) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The form in which typed text is compared with an alphabet: any case, width or way of writing an accent. */
export function fold(text: string, alphabet: string): string {
  // Only where there is a dotted capital I is "i" its small letter.
  const language = /[İı]/.test(alphabet.normalize()) ? 'tr' : 'en';
  return text
    .replace(UNSEEN, '')
    .normalize('NFKC')
    .toLocaleLowerCase(language)
    .toLocaleUpperCase(language);
}

/** A letter without its accents. */
export const plainFormOf = (text: string): string =>
  text.normalize('NFD').replace(/(?<=\p{L})\p{Mn}+/gu, '');

/** What an alphabet must be, if this one is not. */
export function alphabetFault(alphabet: string): string | undefined {
  const letters =
    alphabet.length > MAX_ALPHABET_LENGTH
      ? [...alphabet.slice(0, MAX_ALPHABET_LENGTH)]
      : charactersOf(alphabet);
  if (letters.length < 2 || letters.length > MOST_LETTERS)
    return `2 to ${MOST_LETTERS} characters long`;
  const folded = letters.map((letter) => fold(letter, alphabet));
  if (folded.some((letter) => /^$|^[\s\p{Cc}\p{M}]/u.test(letter)))
    return 'free of spaces and invisible characters';
  const repeat = letters.find((_, index) => folded.indexOf(folded[index] as string) < index);
  return repeat && `free of repeats, in either case, and it has “${repeat}” twice`;
}
