import type { Code } from '../../mastermind/code';
import type { Rules } from '../../mastermind/rules';
import type { Costs } from '../costs';
import { toAnswer } from '../space';

/**
 * The hot loop of large boards. An answer is a sum of two terms for each place of the guess: one if
 * the code has that symbol there, and one if it has that many copies of it. Each term is a column
 * with a byte for each code, so one addition serves four codes.
 */
export function createPricer(
  rules: Rules,
  codes: readonly Code[],
  { bySize, worstOnly, winBonus }: Costs,
): (guess: Code) => number {
  const { length } = rules;
  const words = Math.ceil(codes.length / 4);
  const placeColumn = (symbol: number, place: number): number =>
    (symbol * 2 * length + place) * words;
  function copyColumn(code: Code, place: number): number {
    let earlier = 0;
    for (let other = 0; other < place; other++) if (code[other] === code[place]) earlier++;
    return placeColumn(code[place]!, length + earlier);
  }

  const columns = new Int32Array(placeColumn(rules.max + 1, 0));
  const terms = new Uint8Array(columns.buffer);
  codes.forEach((code, index) => {
    for (let place = 0; place < length; place++) {
      terms[4 * placeColumn(code[place]!, place) + index] = toAnswer(rules, 1, 0);
      terms[4 * copyColumn(code, place) + index] = toAnswer(rules, 0, 1);
    }
  });

  const sums = new Int32Array(words);
  const answers = new Uint8Array(sums.buffer, 0, codes.length);
  const win = toAnswer(rules, length, length);
  const sizes = new Int32Array(win + 1);
  return (guess) => {
    sums.fill(0);
    for (let place = 0; place < length; place++) {
      const exact = placeColumn(guess[place]!, place);
      const common = copyColumn(guess, place);
      for (let word = 0; word < words; word++)
        sums[word]! += columns[exact + word]! + columns[common + word]!;
    }
    sizes.fill(0);
    for (let index = 0; index < answers.length; index++) sizes[answers[index]!]!++;

    let cost = sizes[win] ? -winBonus : 0;
    for (let answer = 0; answer <= win; answer++) {
      const part = bySize[sizes[answer]!]!;
      cost = worstOnly ? Math.max(cost, part) : cost + part;
    }
    return cost;
  };
}
