export { evaluateStrategy, type Evaluation } from './evaluate';
export { deduce, type Deduction, type Fact } from './facts';
export { candidates, type Position, type SolverError } from './position';
export { review, type Review, type ReviewedTurn } from './review';
export { suggest, type Strategy, type Suggestion } from './suggest';
export { playTrickster } from './trickster';
export { countCodes } from './count';
export { explain, findHint, type HintMove, type Reason, type Step } from './explain';
