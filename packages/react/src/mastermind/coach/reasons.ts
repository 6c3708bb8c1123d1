import type { Turn } from '@games/core/mastermind';
import type { Fact, Reason, Step } from '@games/core/solver';
import { compile, type Catalogue, type Terms } from '../../shared/catalogue';
import type { List, ReasonTexts } from './reason-texts';

export type ReasonMessages = {
  /** A step of `explain` in words: what it proves, and why. `nameOf` gives a symbol as it is shown. */
  step: (
    step: Step,
    history: readonly Turn[],
    nameOf: (symbol: number) => string,
  ) => { fact: string; reason: string };
};

export type ReasonCatalogue = Catalogue<ReasonTexts>;

type Context = {
  texts: ReasonTexts;
  step: Step;
  history: readonly Turn[];
  nameOf: (symbol: number) => string;
  either: (items: List) => string;
};
type Placed = Extract<Fact, { place: number }>;

const commonOf = ({ exact, misplaced }: Turn): number => exact + misplaced;
const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];
const ofKind = (facts: readonly Fact[], kind: Fact['kind']): Placed[] =>
  facts.filter((fact) => fact.kind === kind) as Placed[];

function ruledOut(facts: readonly Placed[], { texts, nameOf, either }: Context): string {
  const symbols = distinct(facts.map(({ symbol }) => symbol));
  const placesOf = (symbol: number): string =>
    either(facts.filter((fact) => fact.symbol === symbol).map(({ place }) => place));
  const [{ symbol, place }] = facts as [Placed];
  if (symbols.length === 1) return texts.notInPlaces(nameOf(symbol), placesOf(symbol));
  if (facts.every((fact) => fact.place === place))
    return texts.noneInPlace(symbols.length, symbols.map(nameOf), place);
  if (facts.length > symbols.length)
    return symbols.map((other) => texts.notInPlaces(nameOf(other), placesOf(other))).join(' ');
  return texts.allNotAt(symbols.map((other) => texts.inPlace(nameOf(other), placesOf(other))));
}

function factOf(context: Context): string {
  const { texts, step, nameOf } = context;
  const [present, absent, at, notAt] = (['present', 'absent', 'at', 'not-at'] as const).map(
    (kind) => ofKind(step.proves, kind),
  ) as [Placed[], Placed[], Placed[], Placed[]];
  const names = (facts: Placed[]): string[] => facts.map(({ symbol }) => nameOf(symbol));
  // Spelt out, this one can be twenty facts long.
  if (step.reason.pattern === 'here-or-nowhere' && notAt.length > 2)
    return texts.hereOrNowhere(step.turns[0] ?? 0);
  const sentences = [
    present.length && texts.allPresent(present.length, names(present)),
    absent.length && texts.allAbsent(absent.length, names(absent)),
    ...at.map(({ symbol, place }) => texts.mustBeAt(nameOf(symbol), String(place))),
    notAt.length && ruledOut(notAt, context),
  ];
  return sentences.filter(Boolean).join(' ');
}

function supposition(
  { then, turn, of, counts }: Extract<Reason, { pattern: 'suppose' }>,
  { texts, step, history, nameOf, either }: Context,
): string {
  const symbols = either(distinct(step.proves.map(({ symbol }) => nameOf(symbol))));
  const places = either(distinct((step.proves as Placed[]).map(({ place }) => place)));
  const opposites = {
    present: texts.supposeOut,
    absent: texts.supposeIn,
    at: texts.supposeNotAt,
    'not-at': texts.supposeAt,
  };
  const opening = opposites[step.proves[0]?.kind ?? 'absent'](symbols, places);
  const row = history[(turn ?? 0) - 1];
  if (!row || !turn) return `${opening} ${texts.noWayToFill}`;

  const names = (kind: Fact['kind']): string[] =>
    ofKind(then, kind).map(({ symbol }) => nameOf(symbol));
  const consequences = [
    ...(names('present').length ? [texts.wouldBeIn(names('present'))] : []),
    ...(names('absent').length ? [texts.wouldBeOut(names('absent'))] : []),
    ...ofKind(then, 'at').map(({ symbol, place }) =>
      texts.wouldBeAt(nameOf(symbol), String(place)),
    ),
    ...ofKind(then, 'not-at').map(({ symbol, place }) =>
      texts.wouldNotBeAt(nameOf(symbol), String(place)),
    ),
  ].join('; ');
  const others = step.turns.filter((other) => other !== turn);
  const sources = of === 'both' ? step.turns : others;
  const leadsTo = sources.length
    ? texts.thenByRows(consequences, texts.rows(sources.length, sources))
    : texts.thenAlone(consequences);
  const middle = consequences
    ? leadsTo
    : others.length > 0 && texts.keepingRows(texts.rows(others.length, others));
  const ending = {
    symbols: texts.wouldCount,
    places: texts.wouldPlace,
    both: texts.wouldPlaceGiven,
  }[of];
  return [
    opening,
    middle,
    ending(
      turn,
      either(counts),
      of === 'symbols' ? commonOf(row) : row.exact,
      texts.correct(commonOf(row)),
    ),
  ]
    .filter(Boolean)
    .join(' ');
}

function fromTwoRows(
  reason: Exclude<Reason, { pattern: 'suppose' }>,
  { texts, step, history, nameOf }: Context,
): string {
  const [to = 0, from = 0] =
    'turn' in reason
      ? [reason.turn, step.turns.find((other) => other !== reason.turn)]
      : step.turns;
  const [before, after] = [history[from - 1], history[to - 1]] as [Turn, Turn];
  const symbols = reason.symbols.map(nameOf);
  const have = texts.correct(commonOf(before) + commonOf(after));
  switch (reason.pattern) {
    case 'swap': {
      const text = symbols.length
        ? reason.gone.length
          ? texts.swap
          : texts.swapIn
        : texts.swapOut;
      return text(from, to, symbols, reason.gone.map(nameOf), commonOf(before), commonOf(after));
    }
    case 'move': {
      const places = after.guess.flatMap((symbol, hole) =>
        symbol === before.guess[hole] ? [] : [hole + 1],
      );
      return texts.move(from, to, texts.places(places.length, places), before.exact, after.exact);
    }
    case 'rows-add-up':
      return (symbols.length ? texts.rowsAddUpWith : texts.rowsAddUp)(to, from, have, symbols);
    case 'rows-overlap':
      return texts.rowsOverlap(to, from, have, symbols);
    default:
      return (symbols.length ? texts.rowsFallShort : texts.rowsNeedAll)(to, from, have, symbols);
  }
}

function fromOneRow(
  reason: Exclude<Reason, { pattern: 'suppose' }>,
  { texts, step, history, nameOf, either }: Context,
): string {
  const [number = 0] = step.turns;
  const row = history[number - 1] as Turn;
  const symbols = reason.symbols.map(nameOf);
  const [correct, placed, misplaced] = [
    texts.correct(commonOf(row)),
    texts.placed(row.exact),
    texts.misplaced(row.misplaced),
  ];
  const outsiders = row.guess.length - commonOf(row);
  const noMoreMisplaced = symbols.length
    ? texts.misplacedKnown(number, misplaced, symbols)
    : texts.noneMisplaced(number);
  const places = 'places' in reason ? texts.places(reason.places.length, reason.places) : '';
  const sentences: Partial<Record<Reason['pattern'], string>> = {
    'nothing-right': texts.nothingRight(number),
    'right-ones-known': texts.rightOnesKnown(number, correct, symbols),
    'rest-are-right': texts.restAreRight(number, correct, symbols),
    'others-known': outsiders
      ? texts.othersKnown(number, correct, outsiders, symbols)
      : texts.allRight(number),
    'others-needed': texts.othersNeeded(number, correct, outsiders, symbols),
    'none-placed': texts.nonePlaced(number),
    'placed-ones-known': texts.placedOnesKnown(number, placed, symbols),
    'rest-are-placed': texts.restArePlaced(number, placed, symbols),
    'would-spoil-two': texts.wouldSpoilTwo(number, placed, symbols),
    'row-places-known': texts.rowPlacesKnown(number, correct, places),
    'other-places-known': texts.otherPlacesKnown(number, correct, outsiders, places),
    'cannot-be-misplaced': texts.cannotBeMisplaced(noMoreMisplaced),
    'must-be-placed': texts.mustBePlaced(noMoreMisplaced),
    'here-or-nowhere': noMoreMisplaced,
    'must-be-misplaced': texts.mustBeMisplaced(number, misplaced, symbols),
    'would-misplace-two': texts.wouldMisplaceTwo(number, misplaced, either(symbols)),
  };
  return sentences[reason.pattern] ?? '';
}

function reasonOf(context: Context): string {
  const {
    texts,
    step: { reason, turns },
    nameOf,
  } = context;
  if (reason.pattern === 'suppose') return supposition(reason, context);
  if (turns.length) return (turns.length === 1 ? fromOneRow : fromTwoRows)(reason, context);
  const symbols = reason.symbols.map(nameOf);
  const sentences: Partial<Record<Reason['pattern'], string>> = {
    'only-place': texts.onlyPlace,
    'only-symbol': texts.onlySymbol,
    'all-found': texts.allFound(symbols.length, symbols),
    'all-needed': texts.allNeeded(symbols),
    'places-taken': texts.placesTaken(symbols),
  };
  return sentences[reason.pattern] ?? '';
}

export function toReasonMessages(
  catalogue: ReasonCatalogue,
  lang: string,
  terms: Terms,
): ReasonMessages {
  const texts = compile<ReasonTexts>(catalogue, lang, terms);
  const either = (items: List): string =>
    new Intl.ListFormat(lang, { type: 'disjunction' }).format(items.map(String));
  return {
    step(step, history, nameOf) {
      const context = { texts, step, history, nameOf, either };
      return { fact: factOf(context), reason: reasonOf(context) };
    },
  };
}
