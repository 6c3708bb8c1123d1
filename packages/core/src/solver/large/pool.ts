import { score, type Code } from '../../mastermind/code';
import type { Rules } from '../../mastermind/rules';
import type { Position } from '../check';
import { answerFor } from '../stage';
import { fittingBags } from './bags';
import { listCodes, NO_LIMITS, type ListLimits } from './list';
import { sampleCodes } from './sample';

/** A position on a board too large to list, and what bounded work can tell of the codes that fit. */
export type Pool = Position & {
  readonly count: number;
  /** The count is an estimate. */
  readonly estimated: boolean;
  /** All that fit, or a fair sample of them. It is empty only if none fits. */
  readonly codes: readonly Code[];
  readonly sampled: boolean;
};

const LIMITS: ListLimits = { work: 1_000_000, codes: 30_000 };
/** A smaller sample says too little. It also shows that the codes are few enough to list after all. */
const LEAST_SAMPLE = 200;

export function poolOf({ rules, history }: Position, limits: ListLimits = LIMITS): Pool {
  const position = { rules, history };
  const bags = fittingBags(position);
  const listing = listCodes(position, bags, limits);
  if (!listing?.codes) {
    const sample = sampleCodes(position, bags);
    if (sample.codes.length < LEAST_SAMPLE) return poolOf(position, NO_LIMITS);
    const { count } = listing ?? sample;
    return { ...position, count, estimated: !listing, codes: sample.codes, sampled: true };
  }
  const { count, codes } = listing;
  return { ...position, count, estimated: false, codes, sampled: false };
}

export function inOrder(codes: readonly Code[]): Code[] {
  return [...codes].sort((a, b) => {
    const place = a.findIndex((symbol, at) => symbol !== b[at]);
    return place < 0 ? 0 : a[place]! - b[place]!;
  });
}

/** The codes by the answer that they give. The array has holes, and the winning part is included. */
export function splitBy(rules: Rules, guess: Code, codes: readonly Code[]): Code[][] {
  const parts: Code[][] = [];
  for (const code of codes) (parts[answerFor(rules, score(code, guess))] ??= []).push(code);
  return parts;
}
