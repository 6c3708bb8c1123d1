// The keys of a word lock. They must spell its word, and not give it away.
import { fingerprint } from '../progress/fingerprint';

const DIGITS = '0123456789';
const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const SPANISH = 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ';
const WHOLE_ALPHABETS = [
  LATIN,
  SPANISH,
  `${LATIN}ÄÖÜß`,
  `${LATIN}ÆØÅ`,
  LATIN + DIGITS,
  'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
  'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ',
  'אבגדהוזחטיךכלםמןנסעףפץצקרשת',
  'ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي',
];

const KEYS = 26;
const MOST_KEYS = 36;

const between = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));

/** Where a symbol's neighbours in Unicode are so rare that it would stand out among them. */
const COMPANIONS: [RegExp, string[]][] = [
  [/\d/, [...DIGITS]],
  [/\p{sc=Latin}/u, [...'ÆÐĐĦŁÑŊØŒÞß']],
  [/\p{sc=Hiragana}/u, between(0x3042, 0x3093)],
  [/\p{sc=Katakana}|ー/u, [...between(0x30a2, 0x30f3), 'ー']],
  [
    /\p{sc=Han}/u,
    [...'人大小中上下天地日月山川水火木金土花草学生年本国家手口目心力白青文字子女王米石雨'],
  ],
  [
    /\p{sc=Hangul}/u,
    [...'가나다라마바사아자하고구기도리무미보비소수시어오우이주지한국학교물산람랑늘별꽃집'],
  ],
];

/** Symbols that could be taken for this one. Its vowel signs and other marks go with each. */
function lookalikesOf(symbol: string): string[] {
  const listed = COMPANIONS.find(([script]) => script.test(symbol));
  if (listed) return listed[1];
  const [base = '', ...marks] = symbol;
  const isLetter = /\p{L}/u.test(base);
  const kind = [/\p{L}/u, /\p{Emoji_Presentation}/u].find((each) => each.test(base)) ?? /\p{S}/u;
  const block = (base.codePointAt(0) ?? 0) & ~0x7f;
  return between(block, block + 0x7f)
    .filter((other) => kind.test(other) && !/\p{RI}|\p{Emoji_Modifier}/u.test(other))
    .map((other) => (isLetter ? other + marks.join('') : other))
    .filter((other) => other === other.normalize('NFKC').toUpperCase());
}

/** The word's symbols among others. The word chooses those, so that its lock is always the same. */
function amongDecoys(symbols: string[]): string {
  const isLatin = symbols.some((symbol) => /\p{sc=Latin}/u.test(symbol));
  const needed = [...(isLatin ? LATIN : []), ...symbols];
  const rank = (decoy: string): string => fingerprint(decoy + symbols.join('')).slice(3);
  const decoys = symbols.flatMap(lookalikesOf).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const keys = [...new Set([...needed, ...decoys])].slice(0, isLatin ? MOST_KEYS : KEYS);
  return keys.sort().join('');
}

/** The first that can spell the word is its alphabet. Other accents fall away, but Ñ is a letter of its own. */
export function alphabetsFor(symbols: string[], language: string): string[] {
  return [...(language === 'es' ? [SPANISH] : []), ...WHOLE_ALPHABETS, amongDecoys(symbols)].filter(
    (alphabet) => alphabet.includes('Ñ') || !symbols.includes('Ñ'),
  );
}
