import { earlyEndingOf, endEarly, reasonOrThrow, type EarlyEnding, type GameOver } from '../ending';
import { assertSeed } from '../random';
import { deriveStatus, fail, ok, type Result, type Status } from '../result';
import { rulesOrThrow } from '../formats/rules';
import { checkCode, score, type Code, type CodeError, type Feedback } from './code';
import { readGuess, secretFrom, type ParseError } from './parse';
import { generatePassword } from './password';
import { parseRules, type PresetName, type Rules } from './rules';
import { createSpelling } from './spelling';

/** A whole game, secret included. Show players its `View`. */
export type Game = EarlyEnding & {
  readonly rules: Rules;
  readonly secret: Code;
  readonly guesses: readonly Code[];
};

export type Turn = Feedback & { readonly guess: Code };

/** What the player may know. */
export type View = EarlyEnding & {
  readonly rules: Rules;
  readonly status: Status;
  readonly history: readonly Turn[];
  readonly turnsLeft: number;
  /** Present only once the game is over. */
  readonly secret?: Code;
};

export type GameOptions = { readonly rules?: Partial<Rules> } & (
  | { readonly seed: string; readonly secret?: undefined }
  | { readonly secret: Code; readonly seed?: undefined }
);

/** As the components take them: a preset by its name, and a secret as text. */
type WrittenOptions = { readonly rules?: PresetName | Partial<Rules> } & (
  | { readonly seed: string; readonly secret?: undefined }
  | { readonly secret: Code | string; readonly seed?: undefined }
);

export type PlayError =
  | CodeError
  | { readonly code: 'game-over' }
  /** `turn` counts from 1, and `clue` is that turn. */
  | { readonly code: 'hard-mode'; readonly turn: number; readonly clue: Turn };

export type UndoError = { readonly code: 'game-over' | 'nothing-to-undo' };

function whyNotASecret(
  code: CodeError['code'],
  { length, repeats, alphabet, min, max }: Rules,
): string {
  const kind = repeats === 'anywhere' ? '' : 'distinct ';
  const symbols = alphabet ? 'characters of the alphabet' : `digits from ${min} to ${max}`;
  const demand = `secret must be ${length} ${kind}${symbols}.`;
  if (code === 'repeated')
    return `${demand} To allow repeats, set repeats to "anywhere" in the rules.`;
  if (code === 'too-few' || code === 'too-many')
    return `${demand} For another length, set length in the rules.`;
  return alphabet ? `${demand} An array holds their indexes.` : demand;
}

/**
 * Starts a game from a seed or a chosen secret. Throws if the rules or the secret are impossible.
 * @example createGame({ rules: presets.classic, seed: randomSeed() })
 */
export function createGame({
  rules: wanted = {},
  seed,
  secret,
}: GameOptions | WrittenOptions): Game {
  const rules = rulesOrThrow(parseRules(wanted));
  if (!secret) {
    assertSeed(seed);
    return { rules, secret: generatePassword(rules, seed), guesses: [] };
  }
  const checked = checkCode(secretFrom(secret, createSpelling(rules)), rules, 'secret');
  if (!checked.ok) throw new RangeError(whyNotASecret(checked.error.code, rules));
  return { rules, secret: checked.value, guesses: [] };
}

/** The next game under the same rules. It never has the password just played. */
export function rematch({ rules, secret }: Game, seed: string): Game {
  if (!checkCode(secret, rules, 'secret').ok) {
    throw new TypeError('rematch takes a whole game, as createGame or restore gives.');
  }
  for (let attempt = 0; ; attempt++) {
    const next = generatePassword(rules, `${seed}/${attempt}`);
    if (score(secret, next).exact < rules.length) return { rules, secret: next, guesses: [] };
  }
}

/** The index of the first clue that shows `code` is not the password, or -1. */
export function findBrokenClue(history: readonly Turn[], code: Code): number {
  return history.findIndex((clue) => {
    const { exact, misplaced } = score(code, clue.guess);
    return exact !== clue.exact || misplaced !== clue.misplaced;
  });
}

/** Whether a guess may be played now. It needs only the view, so it can give nothing away. */
export function checkGuess(view: View, guess: Code): Result<Code, PlayError> {
  if (view.status !== 'playing') return fail({ code: 'game-over' });
  const checked = checkCode(guess, view.rules, 'guess');
  if (!checked.ok || !view.rules.hardMode) return checked;
  const broken = findBrokenClue(view.history, guess);
  const clue = view.history[broken];
  return clue ? fail({ code: 'hard-mode', turn: broken + 1, clue }) : checked;
}

/** Plays a guess, given as a code or as typed text. A refusal costs nothing. */
export function play<Guess extends Code | string>(
  game: Game,
  guess: Guess,
): Result<Game, Guess extends string ? PlayError | ParseError : PlayError>;
// TypeScript infers from the last signature, so code that passes `play` along still finds its move to be a `Code`.
export function play(game: Game, guess: Code): Result<Game, PlayError>;
export function play(game: Game, guess: Code | string): Result<Game, PlayError | ParseError> {
  const view = toView(game);
  if (view.status !== 'playing') return fail({ code: 'game-over' });
  const code = readGuess(guess, game.rules);
  const checked = code.ok ? checkGuess(view, code.value) : code;
  return checked.ok ? ok({ ...game, guesses: [...game.guesses, checked.value] }) : checked;
}

/** Ends a game in play as a loss, which shows the secret. */
export function giveUp(game: Game): Result<Game, GameOver> {
  return endEarly(game, toView(game), { gaveUp: true });
}

/**
 * Ends a game as `giveUp` does, for a reason of your own. Throws if that is blank or too long.
 * @example end(game, 'Time is up.')
 */
export function end(game: Game, reason: string): Result<Game, GameOver> {
  return endEarly(game, toView(game), { endReason: reasonOrThrow(reason) });
}

/** Whether there is a guess that may be taken back. */
export function checkUndo({ status, history }: View): Result<undefined, UndoError> {
  if (status !== 'playing') return fail({ code: 'game-over' });
  return history.length ? ok(undefined) : fail({ code: 'nothing-to-undo' });
}

/** Takes back the last guess of a game in play. */
export function undo(game: Game): Result<Game, UndoError> {
  const allowed = checkUndo(toView(game));
  return allowed.ok ? ok({ ...game, guesses: game.guesses.slice(0, -1) }) : allowed;
}

export function toView(game: Game): View {
  const { rules, secret, guesses } = game;
  const history = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
  const turnsLeft = rules.maxTurns - history.length;
  const ending = earlyEndingOf(game);
  if (ending) return { rules, status: 'lost', history, turnsLeft, secret, ...ending };
  const status = deriveStatus(history.at(-1)?.exact === rules.length, turnsLeft);
  return { rules, status, history, turnsLeft, ...(status !== 'playing' && { secret }) };
}
