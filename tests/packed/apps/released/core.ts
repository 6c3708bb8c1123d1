import * as bugBuster from '@games/core/bug-buster';
import * as daily from '@games/core/daily';
import * as mastermind from '@games/core/mastermind';
import * as solver from '@games/core/solver';

export const rules: mastermind.Rules = {
  length: 5,
  min: 1,
  max: 9,
  maxTurns: 10,
  repeats: 'in-guesses',
  hardMode: false,
};
const turn: mastermind.Turn = { guess: [1, 2, 3, 4, 5], exact: 0, misplaced: 2 };
const game: mastermind.Game = { rules, secret: [8, 9, 7, 3, 4], guesses: [turn.guess] };
export const view: mastermind.View = { rules, status: 'playing', history: [turn], turnsLeft: 9 };

const start: bugBuster.Cell = { x: 3, y: 3 };
export const bugRules: bugBuster.Rules = {
  width: 4,
  height: 4,
  start,
  maxTurns: 5,
  mayStay: true,
  species: ['pacer'],
  watch: 0,
  randomness: 0.1,
};
const hop: bugBuster.Hop = { from: start, to: { x: 2, y: 2 } };
const bugGame: bugBuster.Game = { rules: bugRules, seed: 'a', hops: [hop], picks: [start] };
export const bugView: bugBuster.View = {
  rules: bugRules,
  status: 'playing',
  bug: hop.to,
  reachable: [start],
  watched: [],
  history: [{ ...hop, pick: start, caught: false }],
  turnsLeft: 4,
  score: 80,
};

const results: daily.GameResult[] = [
  { id: 'a', finishedAt: 0, hintsUsed: 0, game: 'mastermind', view },
  { id: 'b', finishedAt: 0, day: 1, hintsUsed: 0, game: 'bug-buster', view: bugView },
];
const challenge: daily.Challenge = { game: 'mastermind', rules, secret: game.secret };
const suggestion: solver.Suggestion = {
  guess: turn.guess,
  remaining: 2,
  couldWin: true,
  answers: 2,
  worst: 1,
  expected: 0.5,
};
export const deduction: solver.Deduction = { remaining: 1, facts: [{ kind: 'absent', symbol: 1 }] };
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
    },
  ],
};

// Each of these compiles only while its union has no new member.
export const byStatus: Record<mastermind.View['status'], number> = { playing: 0, won: 1, lost: 2 };
export const byFact: Record<solver.Fact['kind'], number> = {
  present: 0,
  absent: 1,
  at: 2,
  'not-at': 3,
};
export const bySpecies: Record<bugBuster.Species, number> = {
  bouncer: 0,
  circler: 1,
  zigzagger: 2,
  edger: 3,
  muncher: 4,
  pacer: 5,
};
export const byPreset: Record<mastermind.PresetName | bugBuster.PresetName, number> = {
  password: 0,
  classic: 1,
  bullsAndCows: 2,
  superMastermind: 3,
  habits: 4,
};
export const scoreOf = (result: daily.GameResult): number =>
  result.game === 'mastermind' ? result.view.turnsLeft : result.view.bug.x;

export function causeOf(error: mastermind.ParseError): string | number {
  switch (error.code) {
    case 'empty':
      return '';
    case 'too-long':
      return error.limit;
    case 'not-a-digit':
      return error.character;
    case 'too-few':
    case 'too-many':
      return error.actual;
    case 'out-of-range':
    case 'repeated':
      return error.symbol;
  }
}

export const calls = [
  mastermind.play(mastermind.rematch(game, 'a'), mastermind.generatePassword(rules, 'a')),
  mastermind.restore(
    mastermind.save(mastermind.createGame({ rules: mastermind.presets.classic, seed: 'a' })),
  ),
  mastermind.toView(mastermind.createGame({ secret: game.secret })).secret?.join(''),
  mastermind.score(game.secret, turn.guess).misplaced,
  ['12345'].map(mastermind.parseDigits),
  [
    mastermind.parseGuess('1', rules),
    mastermind.parseSecret('1', rules),
    mastermind.parseRules({}),
  ],
  bugBuster.play(bugBuster.createGame({ rules: bugBuster.presets.habits, seed: 'a' }), start),
  [bugBuster.restore(bugBuster.save(bugGame)), bugBuster.toView(bugGame), bugBuster.parseRules({})],
  [bugBuster.checkPick(bugView, start), bugBuster.move(start, bugRules, 'a')],
  [bugBuster.odds(bugView)[0]?.probability, bugBuster.review(bugView).strayed],
  [solver.candidates(view), solver.deduce(view), solver.review(view), solver.countCodes(rules)],
  [solver.suggest(view, { strategy: 'minimax' }), solver.evaluateStrategy(rules, 'best')],
  solver.playTrickster(game, turn.guess),
  [daily.dailySeed(daily.dayNumber(0, 'UTC')), daily.nextDayAt(0, 'UTC')],
  daily.decodeChallenge(daily.encodeChallenge(challenge)),
  [
    daily.importResults(daily.exportResults(results)),
    results.map(daily.writeResult).map(daily.readResult),
  ],
  [
    daily.statistics(results, 0).bestStreak,
    daily.shareText(view, { title: 'a', url: 'b', hintsUsed: 1 }),
  ],
];
