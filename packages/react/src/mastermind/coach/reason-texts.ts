/** Symbols, places or phrases, which are joined as the language joins a list. */
export type List = readonly (string | number)[];

type Keys<Key extends string, Text> = Record<Key, Text>;

/** The pieces that a step's sentences are made of. `has` is a row's count, as worded by `correct`, `placed` or `misplaced`. */
export type ReasonTexts = Keys<'onlyPlace' | 'onlySymbol' | 'noWayToFill', string> &
  Keys<'correct' | 'placed' | 'misplaced', (count: number) => string> &
  Keys<
    'nothingRight' | 'allRight' | 'nonePlaced' | 'noneMisplaced' | 'hereOrNowhere',
    (row: number) => string
  > &
  Keys<
    'allPresent' | 'allAbsent' | 'allFound' | 'rows' | 'places',
    (count: number, symbols: List) => string
  > &
  Keys<
    'allNotAt' | 'allNeeded' | 'placesTaken' | 'wouldBeIn' | 'wouldBeOut',
    (items: List) => string
  > &
  Keys<
    'thenAlone' | 'keepingRows' | 'supposeIn' | 'supposeOut' | 'cannotBeMisplaced' | 'mustBePlaced',
    (text: string) => string
  > &
  Keys<
    | 'mustBeAt'
    | 'inPlace'
    | 'notInPlaces'
    | 'supposeAt'
    | 'supposeNotAt'
    | 'wouldBeAt'
    | 'wouldNotBeAt',
    (symbol: string, place: string) => string
  > &
  Keys<
    | 'rightOnesKnown'
    | 'restAreRight'
    | 'placedOnesKnown'
    | 'restArePlaced'
    | 'wouldSpoilTwo'
    | 'rowPlacesKnown'
    | 'misplacedKnown'
    | 'mustBeMisplaced'
    | 'wouldMisplaceTwo',
    (row: number, has: string, items: List | string) => string
  > &
  Keys<
    'othersKnown' | 'othersNeeded' | 'otherPlacesKnown',
    (row: number, has: string, outsiders: number, items: List | string) => string
  > &
  Keys<
    'swap' | 'swapIn' | 'swapOut',
    (from: number, to: number, came: List, gone: List, before: number, after: number) => string
  > &
  Keys<
    'rowsAddUp' | 'rowsAddUpWith' | 'rowsOverlap' | 'rowsFallShort' | 'rowsNeedAll',
    (one: number, other: number, have: string, symbols: List) => string
  > &
  Keys<
    'wouldCount' | 'wouldPlace' | 'wouldPlaceGiven',
    (row: number, counts: string, actual: number, has: string) => string
  > & {
    noneInPlace: (count: number, symbols: List, place: number) => string;
    move: (from: number, to: number, places: string, before: number, after: number) => string;
    thenByRows: (consequences: string, rows: string) => string;
  };
