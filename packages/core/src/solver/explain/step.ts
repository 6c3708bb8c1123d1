import type { Fact } from '../fact';

/** `symbols` are the ones that the sentence names, besides those that the step proves something of. */
type Named<Pattern extends string> = {
  readonly pattern: Pattern;
  readonly symbols: readonly number[];
  /** Symbols that are settled already, and that the count allows for. */
  readonly known?: readonly number[];
};

/** Why a step holds. Later releases may add patterns. */
export type Reason =
  // From the notes alone.
  | Named<'only-place' | 'only-symbol' | 'no-place-left' | 'all-found' | 'all-needed'>
  | (Named<'places-taken'> & { readonly places?: readonly number[] })
  // From one turn's count of correct symbols.
  | Named<
      'nothing-right' | 'right-ones-known' | 'rest-are-right' | 'others-known' | 'others-needed'
    >
  // From one turn's count of correct places.
  | Named<'none-placed' | 'placed-ones-known' | 'rest-are-placed' | 'would-spoil-two'>
  | (Named<'row-places-known' | 'other-places-known'> & { readonly places: readonly number[] })
  // From one turn's count of symbols that are right but misplaced.
  | Named<
      | 'cannot-be-misplaced'
      | 'must-be-placed'
      | 'copy-elsewhere'
      | 'here-or-nowhere'
      | 'must-be-misplaced'
      | 'would-misplace-two'
    >
  // From two turns. `symbols` came in with the row numbered `turn`, and `gone` went out.
  | (Named<'swap' | 'move'> & {
      readonly gone: readonly number[];
      readonly turn: number;
      /** Of `symbols`, those that could add to the count, and of `gone`, those known to take from it. */
      readonly gained?: readonly number[];
      readonly lost?: readonly number[];
    })
  | Named<'rows-add-up' | 'rows-fall-short' | 'rows-overlap'>
  | Supposition;

/** Where a chain ends: no code fits the rules, `turn` and the facts in `uses`, as counting shows. */
export type Clash = {
  readonly turn?: number;
  readonly uses: readonly Fact[];
  /** What there is too much or too little of. Later releases may add kinds. */
  readonly kind?: ClashKind;
  /** The symbols that are counted, each as often as it counts. */
  readonly symbols?: readonly number[];
  /** The places that are counted. */
  readonly places?: readonly number[];
};

export type ClashKind =
  // A turn's counts.
  | `too-${'many' | 'few'}-${'correct' | 'placed' | 'misplaced' | 'others'}`
  // The code as a whole.
  | 'too-many-in'
  | 'too-few-left'
  | 'empty-place'
  | 'no-place';

/** Suppose the opposite. With the step's other turns it leads to `then`, and `turn` would have had other `counts`. */
export type Supposition = {
  readonly pattern: 'suppose';
  readonly then: readonly Fact[];
  /** With no turn, the notes alone leave no way to fill the places. */
  readonly turn?: number;
  /** Which of the turn's counts. With `both`, the counts are of places, given the right count of symbols. */
  readonly of: 'symbols' | 'places' | 'both';
  readonly counts: readonly number[];
  /** Named steps that lead from the opposite of the one fact in `proves` to the `clash`. Both are absent if the reason is too long. */
  readonly chain?: readonly Step[];
  readonly clash?: Clash;
};

/** The facts follow from the rules, the earlier steps' facts and these turns alone. Turns count from 1. */
export type Step = {
  readonly facts: readonly Fact[];
  /** The facts that the reason is about. The others go without saying once these are known. */
  readonly proves: readonly Fact[];
  readonly turns: readonly number[];
  /** The earlier facts that the reason needs: `proves` follows from the rules, `turns` and these alone. It is always given. */
  readonly uses?: readonly Fact[];
  readonly reason: Reason;
};

/** A pattern's offer, which is of use if any of its facts is new. */
export type Offer = { reason: Reason; proves: Fact[] };

/** Each fact of these patterns has a reason of its own, so they are told one at a time. */
export const isToldFactByFact = ({ reason }: Pick<Step, 'reason'>): boolean =>
  reason.pattern === 'would-spoil-two' || reason.pattern === 'would-misplace-two';

/** These compare two rows while allowing for something, which takes a move to count and another to conclude. */
export function needsCounting({ reason }: Pick<Step, 'reason'>): boolean {
  if (!('gone' in reason))
    return reason.pattern === 'rows-overlap' || reason.pattern === 'rows-fall-short';
  const { pattern, symbols, gained = [], lost = [] } = reason;
  const skipsSome = pattern === 'swap' && gained.length < symbols.length;
  return gained.length > 0 && (lost.length > 0 || skipsSome);
}

/** What a step proves, in groups that each have a sentence. */
export function partsOf(step: Step): (readonly Fact[])[] {
  const { proves } = step;
  if (isToldFactByFact(step)) return proves.map((fact) => [fact]);
  if (!needsCounting(step)) return [proves];
  return ['present', 'absent', 'at', 'not-at']
    .map((kind) => proves.filter((fact) => fact.kind === kind))
    .filter((part) => part.length);
}

export const inPassword = (symbols: readonly number[]): Fact[] =>
  symbols.map((symbol) => ({ kind: 'present', symbol }));
export const notInPassword = (symbols: readonly number[]): Fact[] =>
  symbols.map((symbol) => ({ kind: 'absent', symbol }));
