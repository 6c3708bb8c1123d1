import {
  createGame,
  formatCode,
  parseGuess,
  play,
  rematch,
  score,
  toView,
} from '@games/core/mastermind';
import type { Code, Game, View } from '@games/core/mastermind';
import { nextHint, type Told } from './hint';
import type { Options } from './options';
import type { Terminal } from './terminal';
import { explain, greeting, termFor } from './text';

const normalise = (line: string): string => line.normalize('NFKC').trim().toLowerCase();

/** Plays games until the player says no or the input ends. */
export async function main(options: Options, terminal: Terminal): Promise<void> {
  let password: Code | undefined;
  for (let round = 0; ; round++) {
    password = generatePassword(options, round, password);
    const finished = await playGame(
      createGame({ rules: options.rules, secret: password }),
      terminal,
    );
    if (!finished || !(await askToPlayAgain(terminal))) break;
  }
  terminal.say('Thanks for playing.');
}

/** The password for a round: the one given with --secret, or a random one unlike the last. */
export function generatePassword(
  { rules, seed, secrets }: Options,
  round: number,
  last?: Code,
): Code {
  const given = secrets[round];
  if (given) return given;
  if (!last) return createGame({ rules, seed }).secret;
  return rematch(createGame({ rules, secret: last }), `${seed}#${round}`).secret;
}

/** Asks until the player types a valid guess, or gives up. Undefined when the input ends. */
export async function getUserGuess(
  view: View,
  terminal: Terminal,
  told: Told = [],
): Promise<Code | 'quit' | undefined> {
  let hintsGiven = 0;
  for (;;) {
    const line = await terminal.ask(`${view.turnsLeft} guesses remaining. > `);
    if (line === undefined) return undefined;
    const guess = parseGuess(line, view.rules);
    // With letters, "hint" and "quit" may be guesses. A slash before them always makes a command.
    const command = guess.ok ? undefined : normalise(line).replace(/^\//, '');
    if (command === 'quit') return 'quit';
    if (command === 'hint') {
      terminal.say(nextHint(view, hintsGiven++, told));
      continue;
    }
    if (guess.ok) return guess.value;
    terminal.say(explain(guess.error, view.rules));
  }
}

/** Shows how a guess did, and returns whether it won. */
export function reportResult(
  password: Code,
  guess: Code,
  terminal: Terminal,
  term = 'digit',
): boolean {
  const { exact, misplaced } = score(password, guess);
  terminal.say(`${exact + misplaced} of ${password.length} correct ${term}s.`);
  terminal.say(`${exact} of ${password.length} correct locations.`);
  return exact === password.length;
}

/** False if the input ended before the game did. */
async function playGame(start: Game, terminal: Terminal): Promise<boolean> {
  terminal.say(greeting(start.rules));
  const told: Told = [];
  let game = start;
  while (toView(game).status === 'playing') {
    const guess = await getUserGuess(toView(game), terminal, told);
    if (!guess) return false;
    if (guess === 'quit') break;
    const next = play(game, guess);
    if (!next.ok) throw new Error(`A parsed guess was refused as ${next.error.code}.`);
    game = next.value;
    if (reportResult(game.secret, guess, terminal, termFor(game.rules))) {
      terminal.say('Drat! You guessed my password! The treasure is yours...');
      return true;
    }
  }
  terminal.say(
    `You'll never get my treasure! The password was ${formatCode(game.secret, game.rules)}.`,
  );
  return true;
}

async function askToPlayAgain(terminal: Terminal): Promise<boolean> {
  for (;;) {
    const line = await terminal.ask('Would you like to play again? (y/n) ');
    const answer = normalise(line ?? 'n');
    if (['y', 'yes'].includes(answer)) return true;
    if (['n', 'no', 'quit', '/quit'].includes(answer)) return false;
  }
}
