// A riddle's clue, from English or Spanish words. Phrases become tokens, and any word that is left
// over must be one that carries no meaning. So a clue is understood whole, or not at all.
import type { Feedback } from '../mastermind/code';

const PLACE = '(?:places?|positions?|spots?|locations?|order|lugar(?:es)?|sitios?|posicion(?:es)?)';
const PUT = '(?:placed|positioned|(?:colocad|ubicad|posicionad|situad|puest)[oa]s?)';
const RIGHT = '(?:right|correct|proper|correct[oa]s?|acertad[oa]s?)';
const WRONG = '(?:wrong|incorrect|(?:incorrect|equivocad|errone)[oa]s?)';
const OWN = '(?:its|their|the|a|sus?|el|la|los|las)';

const IN_PLACE = [
  `(?:well|correctly|rightly|properly|bien|correctamente) ${PUT}`,
  `${PUT} (?:well|correctly|bien|correctamente)`,
  `(?:(?:in|en) )?(?:${OWN} )?(?:${RIGHT} ${PLACE}|${PLACE} ${RIGHT})`,
  `(?:in|en) (?:${OWN} )?${PLACE}`,
].join('|');

const OUT_OF_PLACE = [
  `(?:wrong|wrongly|incorrectly|badly|mal) ${PUT}`,
  `${PUT} (?:wrong|wrongly|incorrectly|badly|mal|incorrectamente)`,
  `(?:(?:in|en) )?(?:${OWN} |una? )?(?:(?:${WRONG}|different|another|other|otr[oa]s?) ${PLACE}|${PLACE} ${WRONG})`,
  `(?:out of|fuera de(?: su)?) ${PLACE}`,
  `(?:not|isn t|aren t|no(?: estan?)?) (?:${IN_PLACE})`,
  'misplaced|descolocad[oa]s?|cows?|vacas?|whites?|blancas?',
].join('|');

/** In this order. `P` is in place, `M` misplaced, `C` correct, and `S` says that the next count is a share of the last. */
const TOKENS: [phrase: string, token: string][] = [
  [`(?:all|everything|tod[oa]s?)(?: \\w+){0,3} (?:${WRONG}|mal)(?! ${PLACE}| ${PUT})`, '0 C'],
  [OUT_OF_PLACE, 'M'],
  [`${IN_PLACE}|bulls?|toros?|blacks?|negras?`, 'P'],
  [RIGHT, 'C'],
  ['nothing|none|neither|no hay(?: nada| ningun[oa]?)?|no|zero|nada|ningun[oa]?|cero', '0'],
  ['the other(?: one)?|another|(?:el |la )?otr[oa]|one|un[oa]?', '1'],
  ['two|both|dos|amb[oa]s', '2'],
  ['three|tres', '3'],
  ['four|cuatro', '4'],
  ['five|cinco', '5'],
  ['six|seis', '6'],
  ['but|of (?:them|which|those)|pero|de (?:ell[oa]s|l[oa]s cuales)', 'S'],
];

const MEANS_NOTHING =
  /^(?:numbers?|digits?|letters?|pegs?|is|are|and|also|it|they|that|only|just|exactly|the|these|of|here|there|numeros?|digitos?|cifras?|letras?|es|son|estan?|hay|y|ademas|solo|de|est[oa]s|aqui)$/;

/** A count, and what is said of it. */
type Count = { count: number; said: string };

function countsIn(words: string): Count[] | undefined {
  const plain = words.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  const tokens = TOKENS.reduce(
    (text, [phrase, token]) => text.replace(new RegExp(`\\b(?:${phrase})\\b`, 'g'), token),
    plain.replace(/^(\d) ?a ?(\d) ?b$/, '$1 P $2 M'),
  );
  const kept = tokens.split(' ').filter((word) => !MEANS_NOTHING.test(word));
  if (!kept.every((word) => /^[\dCPMS]$/.test(word))) return undefined;
  const counts = /^(\d[CPMS]+)+$/.exec(kept.join(''))?.[0].match(/\d\D+/g);
  return counts?.map((group) => ({ count: Number(group[0]), said: group.slice(1) }));
}

/** `words` are letters and digits with single spaces between them. */
export function readClue(words: string): Feedback | undefined {
  const counts = countsIn(words) ?? [];
  const kindOf = ({ said }: Count): string => said.replace(/[CS]/g, '') || 'C';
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
  // In "two correct, one misplaced", some mean two in all and some mean three.
  if (exact === undefined && !counts.some(({ said }) => said.includes('S'))) return undefined;
  const placed = exact ?? total - (misplaced ?? 0);
  const moved = misplaced ?? total - placed;
  return placed >= 0 && moved >= 0 && placed + moved === total
    ? { exact: placed, misplaced: moved }
    : undefined;
}
