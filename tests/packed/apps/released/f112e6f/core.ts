import * as core from '@games/core';
import * as bugBuster from '@games/core/bug-buster';
import * as daily from '@games/core/daily';
import * as mastermind from '@games/core/mastermind';
import * as puzzle from '@games/core/puzzle';
import * as safari from '@games/core/safari';
import * as solver from '@games/core/solver';

// Each value is written out in full, so that a new required field fails.
export const rules: mastermind.Rules = {
  length: 3,
  min: 0,
  max: 3,
  maxTurns: 10,
  repeats: 'never',
  hardMode: false,
  alphabet: 'ABCD',
};
export const turn: mastermind.Turn = { guess: [0, 1, 2], exact: 0, misplaced: 2 };
const game: mastermind.Game = { rules, secret: [1, 2, 3], guesses: [turn.guess], gaveUp: true };
export const view: mastermind.View = {
  rules,
  status: 'lost',
  history: [turn],
  turnsLeft: 9,
  secret: game.secret,
  gaveUp: true,
};

const start: bugBuster.Cell = { x: 3, y: 3 };
const hop: bugBuster.Hop = { from: start, to: { x: 2, y: 2 }, crumb: start };
export const bugRules: bugBuster.Rules = {
  width: 4,
  height: 4,
  start,
  maxTurns: 5,
  mayStay: true,
  species: ['muncher'],
  watch: 0,
  randomness: 0.1,
};
const bugGame: bugBuster.Game = {
  rules: bugRules,
  seed: 'a',
  hops: [hop],
  picks: [start],
  crumb: start,
  species: 'muncher',
  gaveUp: true,
};
export const bugView: bugBuster.View = {
  rules: bugRules,
  status: 'lost',
  bug: hop.to,
  reachable: [start],
  crumb: start,
  watched: [hop],
  history: [{ ...hop, pick: start, caught: false }],
  turnsLeft: 4,
  score: 0,
  species: 'muncher',
  gaveUp: true,
};

export const safariRules: safari.Rules = {
  width: 6,
  height: 6,
  bugs: 5,
  species: ['pacer'],
  randomness: 0.1,
  mayStay: false,
  watchCost: 10,
  missCost: 30,
};
const moves: safari.Move[] = ['watch', start];
const safariGame: safari.Game = {
  rules: safariRules,
  seed: 'a',
  chases: [{ species: 'pacer', start, crumb: start, hops: [hop], moves }],
  gaveUp: true,
};
export const safariView: safari.View = {
  rules: safariRules,
  status: 'lost',
  score: 90,
  bugs: [{ species: 'pacer', start, crumb: start, hops: [hop], moves, caught: true, points: 90 }],
  bugNumber: 2,
  bug: start,
  worth: 100,
  hops: [hop],
  hopsSeen: 1,
  reachable: [start],
  crumb: start,
  history: [{ ...hop, bugNumber: 1, move: 'watch', caught: false }],
  gaveUp: true,
};
export const suspect: safari.Suspect = {
  species: 'pacer',
  met: false,
  fits: false,
  broke: { hop: 1, from: start, to: [start] },
};
export const reviewedMove: safari.ReviewedMove = {
  hopsSeen: 1,
  best: { x: 1, y: 1, probability: 1 },
  verdict: 'sound',
};

const lock: puzzle.Puzzle = { rules, secret: game.secret, history: [turn] };
const lockOptions: puzzle.PuzzleOptions = { rules, level: 2, seed: 'a', secret: game.secret };

const position: solver.Position = { rules, history: [turn] };
const facts: solver.Fact[] = [
  { kind: 'absent', symbol: 0 },
  { kind: 'at', symbol: 1, place: 1 },
];
const reasons: solver.Reason[] = [
  { pattern: 'nothing-right', symbols: [0] },
  { pattern: 'row-places-known', symbols: [0], places: [1] },
  { pattern: 'swap', symbols: [0], gone: [1], turn: 2 },
  { pattern: 'suppose', then: facts, turn: 1, of: 'both', counts: [1] },
];
export const steps = reasons.map((reason): solver.Step => ({
  facts,
  proves: facts,
  turns: [1],
  reason,
}));
export const deduction: solver.Deduction = { remaining: 1, facts, estimated: false };
const suggestion: solver.Suggestion = {
  guess: turn.guess,
  remaining: 2,
  couldWin: true,
  answers: 2,
  worst: 1,
  expected: 0.5,
  estimated: false,
};
export const review: solver.Review = {
  turns: [
    {
      guess: turn.guess,
      before: 2,
      after: 1,
      expected: 1,
      skill: 0,
      luck: 50,
      stronger: suggestion,
      ruledOutBy: 1,
      codes: [turn.guess],
      estimated: false,
    },
  ],
  certainAfter: 1,
  coachLine: [2, 1],
  coachLineEstimated: false,
};

const gameResults: daily.GameResult[] = [
  { id: 'a', finishedAt: 0, hintsUsed: 0, game: 'mastermind', view },
  { id: 'b', finishedAt: 0, day: 1, hintsUsed: 0, game: 'bug-buster', view: bugView },
];
const safariResult: daily.SafariResult = {
  id: 'c',
  finishedAt: 0,
  day: 1,
  hintsUsed: 0,
  game: 'safari',
  view: safariView,
};
const results: daily.AnyResult[] = [...gameResults, safariResult];
const challenges: daily.Challenge[] = [
  { game: 'mastermind', rules, secret: game.secret },
  { game: 'bug-buster', rules: bugRules, seed: 'a' },
];
export const figures: daily.Statistics = {
  played: 1,
  won: 1,
  currentStreak: 1,
  bestStreak: 1,
  distribution: [1],
};

// `map` passes an index and the array too, so a new parameter fails.
export const callbacks = [
  [1, 2].map(daily.dailySeed),
  [turn.guess].map(mastermind.play.bind(null, game)),
  [start].map(bugBuster.play.bind(null, bugGame)),
  moves.map(safari.play.bind(null, safariGame)),
  [game].map(mastermind.save).map(mastermind.restore),
  [bugGame].map(bugBuster.save).map(bugBuster.restore),
  [safariGame].map(safari.save).map(safari.restore),
  challenges.map(daily.encodeChallenge).map(daily.decodeChallenge),
  results.map(daily.writeResult).map(daily.readAnyResult),
];

type Play<Game, Move> = (game: Game, move: Move) => core.Result<Game, core.GameError>;

function replay<Game, Move>(play: Play<Game, Move>, first: Game, all: readonly Move[]): Game {
  return all.reduce((present, move) => {
    const next = play(present, move);
    return next.ok ? next.value : present;
  }, first);
}

export const replayed: [mastermind.Game, mastermind.Game, bugBuster.Game, safari.Game] = [
  replay(mastermind.play, game, game.guesses),
  replay(solver.playTrickster, game, game.guesses),
  replay(bugBuster.play, bugGame, bugGame.picks),
  replay(safari.play, safariGame, moves),
];

const valueOf = <Value>(result: core.Result<Value, core.GameError>): Value | undefined =>
  result.ok ? result.value : undefined;

export const made: (puzzle.Puzzle & { level: puzzle.Level }) | undefined = valueOf(
  puzzle.createPuzzle(lockOptions),
);
export const solved: puzzle.Puzzle | undefined = valueOf(puzzle.solvePuzzle({ history: [turn] }));
export const explained: readonly solver.Step[] | undefined = valueOf(solver.explain(lock));
export const imported: daily.AnyResult[] | undefined = valueOf(
  daily.importAllResults(daily.exportResults(results)),
);
export const importedGames: daily.GameResult[] | undefined = valueOf(daily.importResults(''));

export const calls = [
  core.mastermind.createGame({ seed: core.randomSeed() }),
  [
    core.bugBuster.presets,
    core.daily.dayNumber,
    core.puzzle.createPuzzle,
    core.safari.presets,
    core.solver.explain,
  ],
  [mastermind.undo(game), mastermind.giveUp(game), mastermind.toView(game).gaveUp],
  [mastermind.formatCode(game.secret, rules), mastermind.limits.length.max],
  [bugBuster.giveUp(bugGame), bugBuster.limits.width.min, bugBuster.review(bugView).picks[0]?.even],
  [safari.createGame({ rules: safari.presets.safari, seed: 'a' }), safari.parseRules({})],
  [safari.giveUp(safariGame), safari.toView(safariGame), safari.checkMove(safariView, 'watch')],
  [safari.odds(safariView)[0]?.probability, safari.suspects(safariView)[0]?.fits],
  safari.review(safariView)[0]?.[0]?.verdict,
  [
    solver.candidates(position),
    solver.deduce(position),
    solver.suggest(position),
    solver.review(view),
  ],
  [daily.statistics(results, 0).distribution, daily.shareText(view, { title: 'a', url: 'b' })],
];
