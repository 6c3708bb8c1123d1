// A riddle's clue, from English or Spanish words. Phrases become tokens, and any word that is left
// over must be one that carries no meaning. So a clue is understood whole, or not at all.
import type { Feedback } from '../mastermind/code';

type Grammar = { patterns: (readonly [RegExp, string])[]; meansNothing: RegExp; verdict: RegExp };

function createGrammar(): Grammar {
  const PLACE =
    '(?:places?|positions?|spots?|locations?|order|lugar(?:es)?|sitios?|posicion(?:es)?)';
  const PUT = '(?:placed|positioned|(?:colocad|ubicad|posicionad|situad|puest)[oa]s?)';
  const RIGHT = '(?:right|correct|proper|correct[oa]s?|acertad[oa]s?)';
  const WRONG = '(?:wrong|incorrect|(?:incorrect|equivocad|errone)[oa]s?)';
  const OWN = '(?:its|it s|their|the|a|sus?|el|la|los|las)';
  const AT = '(?:in|at|on|en)';
  const SYMBOL = '(?:numbers?|digits?|letters?|pegs?|numeros?|digitos?|cifras?|letras?)';
  const ALL = '(?:all|every|everything|each|tod[oa]s?)';
  const FILLER = `(?:${SYMBOL}|is|are|of|the|these|them|l[oa]s|es|son|estan?)`;
  const ARE_WRONG = `(?: ${FILLER})* (?:${WRONG}|mal)(?! ${PLACE}| ${PUT})`;

  const IN_PLACE = [
    `(?:well|correctly|rightly|properly|bien|correctamente) ${PUT}`,
    `${PUT} (?:well|right|correctly|properly|bien|correctamente)`,
    `(?:${AT} )?(?:${OWN} )?(?:${RIGHT} ${PLACE}|${PLACE} (?:is )?${RIGHT})`,
    `${AT} (?:${OWN} )?(?:own )?${PLACE}`,
  ].join('|');

  const OUT_OF_PLACE = [
    `(?:wrong|wrongly|incorrectly|badly|mal) ${PUT}`,
    `${PUT} (?:wrong|wrongly|incorrectly|badly|mal|incorrectamente)`,
    `(?:${AT} )?(?:${OWN} |an |una? )?(?:(?:${WRONG}|different|another|other|otr[oa]s?) ${PLACE}|${PLACE} (?:is )?${WRONG})`,
    `(?:out of|fuera de(?: su)?) ${PLACE}`,
    `(?:not|isn t|aren t|no(?: estan?)?) (?:${IN_PLACE})`,
    'misplaced|descolocad[oa]s?|cows?|vacas?|whites?|blancas?',
  ].join('|');

  // In this order. `P` is in place, `M` misplaced, `C` correct, and `S` says that the next count is a share of the last. `O` is another, and `L` is all of the code.
  const TOKENS: [phrase: string, token: string][] = [
    [`(?<=. )(?:the (?:rest|others)|el resto|l[oa]s demas)${ARE_WRONG}$`, 'and'],
    [`^${ALL}(?: \\d| three| four| five)?${ARE_WRONG}`, '0 C'],
    [OUT_OF_PLACE, 'M'],
    [`${IN_PLACE}|bulls?|toros?|blacks?|negras?`, 'P'],
    [`${RIGHT}(?: and in the code)?|in the code`, 'C'],
    ['(?:it|that) s|they re', 'is'],
    [`${ALL}(?! \\d| two| three| four| five)`, 'L'],
    [`a(?: single)?(?= ${SYMBOL}| C| P| M)`, '1'],
    ['nothing|none|neither|no hay(?: nada| ningun[oa]?)?|no|zero|nada|ningun[oa]?|cero', '0'],
    ['the other(?: one)?|another(?: one)?|(?:el |la )?otr[oa]', '1 O'],
    ['one|un[oa]?', '1'],
    ['two|both|dos|amb[oa]s', '2'],
    ['three|tres', '3'],
    ['four|cuatro', '4'],
    ['five|cinco', '5'],
    ['six|seis', '6'],
    ['but|though|however|yet|of (?:them|which|those)|pero|de (?:ell[oa]s|l[oa]s cuales)', 'S'],
  ];

  const patterns = TOKENS.map(
    ([phrase, token]) => [RegExp(`\\b(?:${phrase})\\b`, 'g'), token] as const,
  );

  const meansNothing = RegExp(
    `^(?:${FILLER}|and|also|has|have|contains|tiene|it|they|that|only|just|exactly|here|there|hay|y|ademas|solo|solamente|de|est[oa]s|aqui)$`,
  );

  return { patterns, meansNothing, verdict: RegExp(`^(?:C|${WRONG}|mal)$`) };
}

// Made on first use, so that a bundle with no riddles leaves it out.
let made: Grammar | undefined;
const grammar = (): Grammar => (made ??= createGrammar());

/** A count, and what is said of it. */
type Count = { count: number; said: string };

function tokensOf(words: string): string[] {
  const plain = words
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/^(\d) ?a ?(\d) ?b$|^bulls? (\d) cows? (\d)$/, '$1$3 P $2$4 M');
  return grammar()
    .patterns.reduce((text, [phrase, token]) => text.replace(phrase, token), plain)
    .split(' ')
    .filter((word) => !grammar().meansNothing.test(word));
}

function countsIn(words: string, length: number): Count[] | undefined {
  const tokens = tokensOf(words);
  if (!tokens.every((word) => /^[\dCPMSOL]$/.test(word))) return undefined;
  // "All are in the wrong place" does not say that all are correct.
  const written = tokens.join('').replace(/^LC(?:(S?)L)?/, `${length}C$1`);
  const counts = /^(\d[CPMSO]+)+$/.exec(written)?.[0].match(/\d\D+/g);
  return counts?.map((group) => ({ count: Number(group[0]), said: group.slice(1) }));
}

/** Whether these words could be a clue or part of one, read or not. "Find the correct code" could not. */
export function soundsLikeClue(words: string): boolean {
  const tokens = tokensOf(words.replace(/\b(?:\d|three|four|five) digit (?:code|key|number)/i, ''));
  const has = (pattern: RegExp): boolean => tokens.some((token) => pattern.test(token));
  return has(/^[PM]$/) || (has(/^[\dL]$/) && has(grammar().verdict));
}

/** `words` are letters and digits with single spaces between them, and `length` is the code's. */
export function readClue(words: string, length: number): Feedback | undefined {
  const counts = countsIn(words, length) ?? [];
  const kindOf = ({ said }: Count): string => said.replace(/[CSO]/g, '') || 'C';
  const kinds = counts.map(kindOf);
  const [total, exact, misplaced] = ['C', 'P', 'M'].map(
    (kind) => counts[kinds.indexOf(kind)]?.count,
  );
  if (new Set(kinds).size < kinds.length || kinds.some((kind) => kind.length > 1)) return undefined;

  if (total === undefined) {
    // "Nothing is in place" leaves open how many are correct.
    const isWhole = counts.length === 2 || !!counts[0]?.count;
    return isWhole ? { exact: exact ?? 0, misplaced: misplaced ?? 0 } : undefined;
  }
  if (counts.length === 1) return total ? undefined : { exact: 0, misplaced: 0 };
  // In "one is correct and another is in place", the second is no share of the first.
  if (counts.length === 2 && counts.some(({ said }) => said.includes('O'))) return undefined;
  // In "two correct, one misplaced", some mean two in all and some mean three.
  if (exact === undefined && !counts.some(({ said }) => said.includes('S'))) return undefined;
  const placed = exact ?? total - (misplaced ?? 0);
  const moved = misplaced ?? total - placed;
  return placed >= 0 && moved >= 0 && placed + moved === total
    ? { exact: placed, misplaced: moved }
    : undefined;
}
