import { score } from '../mastermind';

export function everyCode({ length, min, max, repeats }) {
  const symbols = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  let codes = [[]];
  while (codes[0].length < length)
    codes = codes.flatMap((code) =>
      symbols
        .filter((symbol) => repeats === 'anywhere' || !code.includes(symbol))
        .map((symbol) => [...code, symbol]),
    );
  return codes;
}

export function fits(code, { guess, exact, misplaced }) {
  const answer = score(code, guess);
  return answer.exact === exact && answer.misplaced === misplaced;
}

export function holdsFor({ kind, symbol, place }, code) {
  const isThere = place ? code[place - 1] === symbol : code.includes(symbol);
  return isThere === (kind === 'at' || kind === 'present');
}
