// What the packages that bundle core share with it. This is no entry point, so none of it is promised.
export { reachableFrom, sameCell } from '../bug-buster/grid';
export { reasonOrThrow } from '../ending';
export { par } from '../safari/par';
export { BUG_WORTH, catchesToWin } from '../safari/rules';
export { bugsMet } from '../safari/view';
export { rulesOrThrow } from '../formats/rules';
export { isImpossible } from '../mastermind/feedback';
export { checkGuess, checkUndo, findBrokenClue } from '../mastermind/game';
export { symbolsOf } from '../mastermind/rules';
export { assertSeed, MAX_SEED_LENGTH, randomSeed, shortHash } from '../random';
export { fail, ok } from '../result';
export { MAX_TEXT_LENGTH, parseSymbols } from '../mastermind/parse';
export { createSpelling, type Spelling } from '../mastermind/spelling';
export { checkCode } from '../mastermind/code';
export { habitualCells, strayedHops } from '../bug-buster/habits';
export { secretFrom } from '../mastermind/parse';
export { cluesOf } from '../puzzle/game';
export { wrongAnswersIn } from '../puzzle/wrong-answers';
export { originKey, readEnvelope, writeEnvelope } from '../progress/envelope';
export type { Envelope, StoredGame } from '../progress/envelope';
export {
  helpIn,
  placeKey,
  type Coaching,
  type Help,
  type Marks,
  type Note,
} from '../progress/marks';
export {
  areRelated,
  furtherCopy,
  isBegun,
  movesIn,
  stepsOf,
  type Copy,
  type Standing,
} from '../progress/order';
export { restoreSheet, toSheetView, type SheetView } from '../progress/sheet';
export { rulesForClues } from '../puzzle/clue-rules';
export { advise, type Advice, type Question } from '../solver/advice';
export { lessonOfLastTurn } from '../solver/explain/lessons';
export { factFrom, factKey } from '../solver/fact';
export { isListed } from '../solver/check';
export { needsCounting, partsOf } from '../solver/explain/step';
