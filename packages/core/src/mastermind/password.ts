import { drawOne, seededDraw } from '../random';
import { rulesOrThrow } from '../formats/rules';
import type { Code } from './code';
import { parseRules, symbolsOf, type Rules } from './rules';

/** The password that a seed deals. Every password that the rules allow is equally likely. */
export function generatePassword(rules: Rules, seed: string): Code {
  const checked = rulesOrThrow(parseRules(rules));
  const draw = seededDraw(seed);
  let pool = symbolsOf(checked);
  return Array.from({ length: checked.length }, () => {
    const drawn = drawOne(pool, draw);
    if (checked.repeats !== 'anywhere') pool = pool.filter((symbol) => symbol !== drawn);
    return drawn;
  });
}
