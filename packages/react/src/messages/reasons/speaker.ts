import type { Turn } from '@games/core/mastermind';
import type { HintMove } from '@games/core/solver';
import type * as english from '../english';
import type { Details, Plural } from '../catalogue';

type Text = string | Plural;

/** Keys of the second release that no sentence needs now. A catalogue may keep them. */
type RetiredKey =
  | 'allNotAt'
  | 'inPlace'
  | 'rows'
  | 'wouldBeIn'
  | 'wouldBeOut'
  | 'wouldBeAt'
  | 'wouldNotBeAt'
  | 'thenAlone'
  | 'thenByRows'
  | 'wouldCount'
  | 'wouldPlace'
  | 'wouldPlaceGiven'
  | 'keepingRows';

export type ReasonCatalogue = Record<keyof typeof english.reasons, Text> &
  Partial<Record<RetiredKey, Text>>;
export type StepCatalogue = Partial<Record<keyof typeof english.steps, Text>>;

export type ReasonKey = keyof typeof english.reasons | keyof typeof english.steps;

export type DrawnPeg = HintMove['pegs'][number][number];

/** Gives a symbol as it is shown. Where a sentence states a fact about it, `look` is that fact's mark. */
export type NameOf = (symbol: number, look?: DrawnPeg) => string;

/** What it takes to put one position's reasons into words. */
export type Speaker = {
  history: readonly Turn[];
  nameOf: NameOf;
  say: (key: ReasonKey, details?: Details) => string;
  /** Such as "1, 2 or 3". */
  either: (places: readonly number[]) => string;
};
