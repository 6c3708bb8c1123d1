// What the packages that bundle core share with it. This is no entry point, so none of it is promised.
export { sameCell } from '../bug-buster/grid';
export { rulesOrThrow } from '../formats/rules';
export { isImpossible } from '../mastermind/feedback';
export { checkGuess, checkUndo, findBrokenClue } from '../mastermind/game';
export { symbolsOf } from '../mastermind/rules';
export { MAX_SEED_LENGTH, randomSeed } from '../random';
export { deriveStatus, fail, ok } from '../result';
export { MAX_TEXT_LENGTH, parseSymbols } from '../mastermind/parse';
export { createSpelling, type Spelling, type Token } from '../mastermind/spelling';
export { checkCode } from '../mastermind/code';
export { strayedHops } from '../bug-buster/habits';
