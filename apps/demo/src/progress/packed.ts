// Most of a result's JSON is the same in every result. Ten years of them fit only with those phrases
// stored as one letter each. Stored text depends on this list, so it may only grow at its end.
const PHRASES = [
  '{"format":"result","version":',
  ',"id":"daily-mastermind-puzzle-',
  ',"id":"daily-mastermind-',
  ',"id":"daily-safari-',
  '","finishedAt":',
  ',"day":',
  ',"hintsUsed":',
  ',"help":{"hints":',
  ',"undos":0,"wrongAnswers":',
  '},"game":"mastermind","rules":"password","secret":"',
  '},"game":"mastermind-puzzle","rules":{"length":',
  ',"min":0,"max":9,"maxTurns":',
  ',"repeats":"never","hardMode":false},"secret":"',
  '},"game":"safari","rules":"safari","bugs":[{"species":"',
  '"]},{"species":"',
  '","start":"',
  '","crumb":"',
  '","hops":["',
  '","clues":["',
  '"],"moves":["',
  '","moves":["',
  '","',
];

/** The phrases are the letters from À on. Text that is not plain ASCII is never packed. */
const FIRST_LETTER = 0xc0;
const letterOf = (index: number): string => String.fromCharCode(FIRST_LETTER + index);

export function pack(text: string): string {
  if (!text.startsWith(PHRASES[0] as string) || /[^ -~]/.test(text)) return text;
  return PHRASES.reduce((rest, phrase, index) => rest.replaceAll(phrase, letterOf(index)), text);
}

export function unpack(text: string): string {
  if (!text.startsWith(letterOf(0))) return text;
  return text.replace(/[^ -~]/g, (letter) => PHRASES[letter.charCodeAt(0) - FIRST_LETTER] ?? '');
}
