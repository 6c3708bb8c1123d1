import { createGame, odds, play as playSafari, toView } from '@games/core/safari';
import { planPicks } from './helpers';

const ALL_TOOLS = { seed: 'b1', coach: true, allowUndo: true, allowGiveUp: true };
const LOCK = { ...ALL_TOOLS, allowUndo: undefined, secret: '52791' };
const press = (action) => ['press', `[data-action="${action}"]`];
const see = (selector) => ['see', selector];
const play = (...moves) => moves.map((move) => ['play', move]);
const GIVE_UP = ['giveUp'];
const STILL = see('.games-bed:not([data-watching])');
const HINT = [press('hint'), see('[data-part="hint"][aria-busy="false"]')];
const THREE_ROWS = play('12345', '23678', '94638');
const WON = see('[data-status="won"]');

function safariMoves() {
  const moves = [];
  for (let game = createGame({ seed: 'b1' }); toView(game).status === 'playing';) {
    const [likeliest] = odds(toView(game)).toSorted((a, b) => b.probability - a.probability);
    moves.push({ x: likeliest.x, y: likeliest.y });
    game = playSafari(game, moves.at(-1)).value;
  }
  return moves;
}

const statesOf = (game, props, states) =>
  Object.entries(states).map(([state, steps]) => ({
    name: `${game} ${state}`,
    game,
    props,
    steps,
  }));

/** Every screen of every game, with the steps that lead to it. */
export function everyState() {
  const habits = { ...ALL_TOOLS, rules: 'habits' };

  const caught = [
    ...planPicks({ rules: 'habits', seed: 'b1' }, 2).flatMap((pick) => [STILL, ...play(pick)]),
    WON,
    STILL,
  ];
  const safari = [...safariMoves().flatMap((move) => [STILL, ['next'], ...play(move)]), STILL];
  return [
    ...statesOf('Mastermind', ALL_TOOLS, {
      new: [],
      play: THREE_ROWS,
      hint: [...THREE_ROWS, ...HINT],
      help: [press('help')],
      notes: [...THREE_ROWS, press('notes'), press('notes-grid')],
      won: [...THREE_ROWS, ...play('93817'), WON],
      lost: [...THREE_ROWS, GIVE_UP],
      review: [...THREE_ROWS, ...play('93817'), press('review'), see('.games-chart')],
    }),
    ...statesOf('Mastermind', { ...ALL_TOOLS, rules: 'classic' }, { colours: play('1122') }),
    ...statesOf('MastermindPuzzle', LOCK, {
      play: [],
      hint: HINT,
      help: [press('help')],
      won: [...play(LOCK.secret), WON],
      lost: [GIVE_UP],
      review: [GIVE_UP, press('review'), see('.games-dots')],
    }),
    ...statesOf('BugBuster', { seed: 'b1' }, { new: [], rules: [press('help')] }),
    ...statesOf('BugBuster', habits, {
      odds: [STILL, press('odds')],
      help: [press('help')],
      guide: [press('guide')],
      won: caught,
      lost: [GIVE_UP, STILL],
      review: [...caught, press('review'), see('.games-sheet')],
    }),
    ...statesOf('BugBusterSafari', ALL_TOOLS, {
      new: [],
      hint: [...play('watch'), STILL, ['press', '[data-part="suspects"] button']],
      help: [press('help')],
      done: [...safari, see('[data-status]:not([data-status="playing"])')],
      lost: [...play('watch'), STILL, GIVE_UP],
      review: [...safari, press('review'), see('.games-sheet')],
    }),
  ];
}

/** The states whose names match. */
export const someStates = (pattern) => everyState().filter(({ name }) => pattern.test(name));
