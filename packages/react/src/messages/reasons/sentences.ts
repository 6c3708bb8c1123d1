// The sentences that hints are made of. Each may use many details, so it takes them by name.
//
// These details are lists, drawn as pegs. Each has a count, for choosing a plural form.
//   pegs, count          the symbols that the sentence counts
//   targets, targetCount those that it proves something about, of which `outCount` are out
//   known, knownCount    those that are settled already, and that it allows for
//   gone, goneCount      what the second of two rows drops
//   lost, lostCount      those of them that are known to be right
//   gained, needed       the second row's new pegs that could be right
//   shared, sharedCount  what two rows that are added up have in common
//
// `correct`, `placed` and `misplaced` are a row's counts, and `outsiders` is how many of the code's
// symbols are not in that row. `owner` is the row's peg in the place in question. When two rows are
// compared, `sum` is their correct symbols added together, `supplied` is how many different symbols
// that makes, and `doubled` is how many would count twice. `has`, `clause`, `change`, `places` and
// `shape` are other texts, already filled in. `fact` is a whole sentence that begins with a peg.
import type { Entry } from '../table';

const ANY_STEP = [
  'pegs #count targets #targetCount known #knownCount peg place places #length',
  '#row #correct #placed #misplaced #outsiders',
];
const AFTER_CLAUSE = ['clause', ANY_STEP];
const FROM_ROW = ['has', ANY_STEP];
const SUM = [
  '#other has #sum #outCount #supplied #oneMore #oneFewer #doubled clause shared #sharedCount',
  ANY_STEP,
];
const MOVE = ['#from #to #before #after #gain #loss lost #lostCount gained #needed', ANY_STEP];
const SWAP = [
  '#from #to gone #before #after #gain #loss change #goneCount lost #lostCount gained #needed has',
  ANY_STEP,
];

const reasons = {
  allPresent: ['{pegs} {count, plural, one {is} other {are}} in.', ['#count pegs']],
  allAbsent: ['{pegs} {count, plural, one {is} other {are}} out.', ['#count pegs']],
  mustBeAt: ['{peg} is in place {place}.', ['peg place']],
  notInPlaces: ['{peg} is not in place {place}.', ['peg place']],
  noneInPlace: ['{pegs} are not in place {place}.', ['#count pegs place']],
  hereOrNowhere: ['{pegs} cannot move from where row {row} has them.', ['#row #count pegs']],
  places: ['{count, plural, one {place {places}} other {places {places}}}', ['#count places']],
  correct: [
    '{count} {count, plural, one {{scoring, select, pins {pin} other {correct {symbol}}}} other {{scoring, select, pins {pins} other {correct {symbols}}}}}',
    ['#count'],
  ],
  placed: ['{count} in the right place', ['#count']],
  misplaced: ['{count} in the wrong place', ['#count']],
  onlyPlace: ['It is in, and no other place is left for it.', ANY_STEP],
  onlySymbol: ['Nothing else is left for that place.', ANY_STEP],
  allFound: ['{pegs} are in, and that fills all {count} places.', ANY_STEP],
  allNeeded: ['Only {pegs} are left, and there are {count} places to fill.', ANY_STEP],
  placesTaken: ['{pegs} are in and can only go in {places}, which leaves no room there.', ANY_STEP],
  nothingRight: [
    'Row {row} has no {scoring, select, pins {pins} other {correct {symbols}}}.',
    FROM_ROW,
  ],
  rightOnesKnown: [
    '{pegs} {count, plural, one {is} other {are}} in, and row {row} has only {has}.',
    FROM_ROW,
  ],
  restAreRight: [
    'Row {row} has {has}, and only {pegs} {count, plural, one {is} other {are}} left to supply {count, plural, one {it} other {them}}.',
    FROM_ROW,
  ],
  allRight: [
    'Everything in row {row} {scoring, select, pins {earns a pin} other {is correct}}, which leaves no room for other {symbols}.',
    FROM_ROW,
  ],
  othersKnown: [
    'Row {row} has {has}, leaving just {outsiders, plural, one {# place} other {# places}} to fill from outside it, and {pegs} {count, plural, one {is} other {are}} in.',
    FROM_ROW,
  ],
  othersNeeded: [
    'Row {row} has {has}, so {outsiders, plural, one {# place} other {# places}} must be filled from outside it, where only {pegs} {count, plural, one {is} other {are}} left.',
    FROM_ROW,
  ],
  nonePlaced: ['Row {row} has nothing in the right place.', FROM_ROW],
  placedOnesKnown: ['Row {row} has only {has}, and we know that is {pegs}.', FROM_ROW],
  restArePlaced: ['Row {row} has {has}, and only {pegs} can still be in place there.', FROM_ROW],
  wouldSpoilTwo: [
    'Row {row} needs {placed} in place, out of just {candidates}: putting {peg} in {owner}’s place would spoil {placed, plural, one {both} other {two}}.',
    ['owner candidates', FROM_ROW],
  ],
  rowPlacesKnown: [
    'Only row {row}’s {symbols} can fill {places}, which uses up its {has}, so none goes elsewhere.',
    FROM_ROW,
  ],
  otherPlacesKnown: [
    'None of row {row}’s {symbols} can go in {places}, so {scoring, select, pins {to earn {has} they} other {its {has}}} must fill the other {correct, plural, one {place} other {places}}.',
    FROM_ROW,
  ],
  noneMisplaced: [
    '{scoring, select, pins {Row {row} has nothing in the wrong place} other {{correct, plural, =0 {Row {row} has no correct {symbols}} one {Row {row}’s one correct {symbol} is in the right place} other {Row {row}’s # correct {symbols} are all in the right place}}}}',
    FROM_ROW,
  ],
  misplacedKnown: [
    '{scoring, select, pins {Row {row}’s {misplaced} in the wrong place must be {pegs}} other {In row {row} only {pegs} can be misplaced ({correct} correct, {placed} in place)}}',
    FROM_ROW,
  ],
  cannotBeMisplaced: ['{clause}, and {targets} cannot be in place there either.', AFTER_CLAUSE],
  mustBePlaced: [
    '{clause}, {scoring, select, pins {so {targets}, known to be in, must stay put} other {{misplaced, plural, =0 {and {correct, plural, one {we know that is {targets}} other {{targets} {targetCount, plural, one {is one of them} other {are among them}}}}} other {so {targets}, also correct, must stay put}}}}.',
    AFTER_CLAUSE,
  ],
  mustBeMisplaced: [
    'Row {row}{scoring, select, pins { has {misplaced} in the wrong place} other { ({correct} correct, {placed} in place) has {misplaced} misplaced}}, and only {pegs} {count, plural, one {has} other {have}} another place free.',
    FROM_ROW,
  ],
  wouldMisplaceTwo: [
    'Putting {peg} in {owner}’s place would misplace both, but row {row}{scoring, select, pins { has only {misplaced} in the wrong place} other { ({correct} correct, {placed} in place) has only {misplaced} misplaced}}{knownCount, plural, =0 {} other {, counting {known}}}.',
    ['owner', FROM_ROW],
  ],
  swap: [
    '{needed, plural, =0 {Row {to} swaps row {from}’s {gone} for {pegs}, already out, yet loses {lostCount, plural, =0 {no {scoring, select, pins {pins} other {correct {symbols}}}} other {only {has}: {lost}}}} other {Row {to} has {pegs} instead of row {from}’s {gone}, and {change}}}.',
    SWAP,
  ],
  swapIn: ['Row {to} adds {pegs} to row {from}’s {symbols}, and has {change}.', SWAP],
  swapOut: [
    'Row {to} has row {from}’s {symbols} without {gone}, and {change}{lostCount, plural, =0 {} other {: {lost}}}.',
    SWAP,
  ],
  move: [
    'Row {to} changes only row {from}’s {places}, {needed, plural, =0 {has nothing in place there, yet {lostCount, plural, =0 {has as many in place} other {loses only {lost}}}} other {and has # more in place, which can only be {gained}}}.',
    MOVE,
  ],
  rowsAddUp: [
    'Rows {row} and {other} share {sharedCount, plural, =0 {nothing} other {only {shared}, already out}}, so their {has} account for all {length} places.',
    SUM,
  ],
  rowsAddUpWith: [
    'Rows {row} and {other} share {sharedCount, plural, =0 {nothing} other {only {shared}, already out}}, so their {has} plus {pegs} account for all {length} places.',
    SUM,
  ],
  rowsOverlap: [
    '{outCount, plural, =0 {If {targetCount, plural, one {it} other {one of them}} were out, those rows would supply {oneMore} {symbols}{knownCount, plural, =0 {} other { besides {known}}}, too many for {length} places.} other {The {supplied} {symbols} from rows {row} and {other}{knownCount, plural, =0 {} other {, with {known},}} fill all {length} places, leaving no room for others.}}',
    SUM,
  ],
  rowsFallShort: [
    '{outCount, plural, =0 {Those rows supply only {supplied}{knownCount, plural, =0 {} one {, since {known} counts in both} other {, since {known} count in both}}, so filling {length} places takes {pegs} too.} other {{clause}}}',
    SUM,
  ],
  rowsNeedAll: ['{clause}', SUM],
  supposeIn: ['What if {peg} were in?', ['peg place']],
  supposeOut: ['What if {peg} were out?', ['peg place']],
  supposeAt: ['What if {peg} were in place {place}?', ['peg place']],
  supposeNotAt: ['What if {peg} were not in place {place}?', ['peg place']],
  noWayToFill: ['There would be no way to fill every place.', ANY_STEP],
} satisfies Record<string, Entry>;

const steps = {
  asInRow: [
    '{pegs} {count, plural, one {is} other {are}} where row {row} has {count, plural, one {it} other {them}}.',
    ['#row #count pegs'],
  ],
  notAsInRow: [
    '{pegs} {count, plural, one {is} other {are}} not where row {row} has {count, plural, one {it} other {them}}.',
    ['#row #count pegs'],
  ],
  inButMoved: [
    '{pegs} {count, plural, one {is} other {are}} in, but not where row {row} has {count, plural, one {it} other {them}}.',
    ['#row #count pegs'],
  ],
  then: ['Then {fact}', ['fact']],
  so: ['So {fact}', ['fact']],
  soFar: ['So far: {facts}', ['facts']],
  supposing: ['Supposing: {facts}', ['facts']],
  rowsDiffer: ['Rows {from} and {to} differ only in {places}.', MOVE],
  needsMatches: [
    'There row {from} has {lost} in place, and row {to} scores {gain, plural, =0 {{loss, plural, =0 {the same} other {only # lower}}} other {# higher}}, so it needs at least {needed} in place there.',
    MOVE,
  ],
  onlyTheseMatch: ['Row {to} needs {needed} in place in {places}, and only {gained} can be.', MOVE],
  noMoreMatch: [
    'Otherwise row {to} would need more than {needed} in place there, and {needed, plural, =0 {none} other {only {gained}}} can be.',
    MOVE,
  ],
  rowsSwap: [
    'Row {to} has {pegs} {goneCount, plural, =0 {as well as row {from}’s {symbols}} other {instead of row {from}’s {gone}}}.',
    SWAP,
  ],
  needsGains: [
    'It has {change}{lostCount, plural, =0 {} other {, despite dropping {lost}}}, so at least {needed} of its new ones must be in.',
    SWAP,
  ],
  onlyTheseGain: [
    'At least {needed} of row {to}’s new {symbols} must be in, and only {gained} can be.',
    SWAP,
  ],
  noMoreGain: [
    'Row {to} drops {targets}: if {targetCount, plural, one {it} other {any}} were in, more than {needed} of its new {symbols} would be in, but only {gained} can be.',
    SWAP,
  ],
  rowsTotal: ['Rows {row} and {other} total {has}.', SUM],
  supplyAtLeast: [
    'Only {pegs} can be counted in both rows, so together they supply at least {sum} − {count} = {supplied, plural, one {# {symbol}} other {# different {symbols}}}.',
    SUM,
  ],
  mustSupply: [
    '{count, plural, =0 {Nothing is left outside them, so they must supply all {length} different {symbols}.} other {Only {pegs} can come from outside them, so they must supply at least {length} − # = {supplied, plural, one {# {symbol}} other {# different {symbols}}}.}}',
    SUM,
  ],
  countsTwice: [
    '{outCount, plural, one {It} other {Each}} is in both rows, so would count twice{knownCount, plural, =0 {} other {, like {known}}}, leaving only {sum} − {doubled} = {oneFewer} different, not {supplied}.',
    SUM,
  ],
  pencilIn: ['Pencil it in, and follow the rows.', []],
  tooLong: ['The rows prove it, but the reason is too long to show.', []],
  change: [
    '{gain, plural, =0 {{loss, plural, =0 {just as many {scoring, select, pins {pins} other {correct {symbols}}}} one {only # {scoring, select, pins {pin} other {correct {symbol}}} fewer} other {only # {scoring, select, pins {pins} other {correct {symbols}}} fewer}}} one {# more {scoring, select, pins {pin} other {correct {symbol}}}} other {# more {scoring, select, pins {pins} other {correct {symbols}}}}}',
    ['#gain #loss'],
  ],
  noPlaceLeft: ['No place is left for it.', ANY_STEP],
  staysOrGoes: [
    '{clause}, so {targets} {targetCount, plural, one {is} other {are}} either in place there, or out.',
    AFTER_CLAUSE,
  ],
  copyElsewhere: [
    '{clause}, and {peg}, which stands elsewhere, would be misplaced unless here too.',
    AFTER_CLAUSE,
  ],
  tooManyCorrect: [
    '{scoring, select, pins {Row {row} would earn {count, plural, one {a pin} other {pins}} for {pegs}, but it has {correct, plural, =0 {none} other {only #}}.} other {Row {row} would have {pegs} correct, but its answer says {correct, plural, =0 {that nothing is} one {that only one is} other {that only # are}}.}}',
    FROM_ROW,
  ],
  tooFewCorrect: [
    'Row {row} needs {has}, but {count, plural, =0 {nothing} other {only {pegs}}} would be left in it.',
    FROM_ROW,
  ],
  tooManyPlaced: [
    'Row {row} would have {pegs} in the right place, but its answer says {placed, plural, =0 {that nothing is} one {that only one is} other {that only # are}}.',
    ANY_STEP,
  ],
  tooFewPlaced: [
    'Row {row} needs {placed} in the right place, but {count, plural, =0 {none of its {symbols}} other {only {pegs}}} could be.',
    ANY_STEP,
  ],
  tooManyMisplaced: [
    '{scoring, select, pins {Row {row} would have {pegs} in the wrong place, but its answer says {misplaced, plural, =0 {that nothing is} one {that only one is} other {that only # are}}.} other {{pegs} would be misplaced in row {row}, but with {correct} correct and {placed} in place it has {misplaced, plural, =0 {none misplaced} other {only # misplaced}}.}}',
    ANY_STEP,
  ],
  tooFewMisplaced: [
    'Row {row}{scoring, select, pins { needs {misplaced} in the wrong place} other { ({correct} correct, {placed} in place) needs {misplaced} misplaced}}, but {count, plural, =0 {none of its {symbols}} other {only {pegs}}} would have another place free.',
    ANY_STEP,
  ],
  tooManyOthers: [
    'Row {row} has {has}, leaving {outsiders, plural, =0 {no place} one {just # place} other {just # places}} to fill from outside it, but {pegs} would be in.',
    FROM_ROW,
  ],
  tooFewOthers: [
    'Row {row} has {has}, so {outsiders, plural, one {# place} other {# places}} must be filled from outside it, but {count, plural, =0 {nothing} other {only {pegs}}} would be left there.',
    FROM_ROW,
  ],
  tooManyIn: ['{pegs} would all be in, but there are only {length} places.', ANY_STEP],
  tooFewLeft: [
    '{count, plural, =0 {Nothing} other {Only {pegs}}} would be left, for {length} places.',
    ANY_STEP,
  ],
  emptyPlace: ['Nothing would be left for place {place}.', ANY_STEP],
  noPlace: ['{pegs} would be in, with no place left for it.', ANY_STEP],
} satisfies Record<string, Entry>;

export const sentenceTables = { reasons, steps };

/** The coach's reasons. A catalogue has their sentences, and plain text here rewords them all at once. */
export const reasonsTable = {
  /** A step of `explain` in words: what it proves, and why. Plain text replaces the reason. */
  step: [null, 'fact reason'],
  /** One move of a hint in words. Plain text replaces the sentence under its title. */
  move: [null, 'title text'],
} as const;
