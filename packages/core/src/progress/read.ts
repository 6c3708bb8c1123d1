import * as bugBuster from '../bug-buster';
import { damaged, readJson, type SaveError } from '../formats/file';
import { isObject } from '../formats/rules';
import * as mastermind from '../mastermind';
import * as lock from '../puzzle/game';
import { wrongAnswersIn } from '../puzzle/wrong-answers';
import { restore as restoreLock } from '../puzzle/save';
import { shortHash } from '../random';
import { fail, ok, type Result } from '../result';
import * as safari from '../safari';
import { readEnvelope, valuesOf, type Envelope } from './envelope';
import { helpIn, type Help } from './marks';
import { dealOf, furtherCopy, movesIn, type Copy } from './order';
import { restoreSheet, toSheetView, type SheetView } from './sheet';

type Played =
  | { readonly game: 'mastermind'; readonly view: mastermind.View }
  | { readonly game: 'mastermind-puzzle'; readonly view: lock.View }
  | { readonly game: 'mastermind-solver'; readonly view: SheetView }
  | { readonly game: 'bug-buster'; readonly view: bugBuster.View }
  | { readonly game: 'safari'; readonly view: safari.View };

/** A stored game. `game` is its `data-game`. The union is open: a later release may add a game. */
export type Progress = Played & {
  readonly help: Help;
  /** Every press of a hint, and every undo. */
  readonly hintsUsed: number;
  /** The player's moves. A lock's clues are not among them. */
  readonly moves: number;
  /** The `seed` prop that the game began from, if it had one. */
  readonly seed?: string;
  /** A short text that is the same in every copy of one deal. */
  readonly deal: string;
};

/** `held-by-host` is the text of a game in controlled mode, which has notes and no moves. */
type ProgressError = SaveError | { readonly code: 'held-by-host' };

type Opened = { played: Played; deal?: string; seed?: unknown };

function opening<Game>(
  restored: Result<Game, SaveError>,
  open: (game: Game) => Opened,
): Result<Opened, SaveError> {
  if (restored.ok) return ok(open(restored.value));
  return 'field' in restored.error ? damaged(`save.${restored.error.field}`) : restored;
}

/** An origin is the game's name, which the plain games leave out, then its rules, then its deal. */
function openSave(envelope: Envelope): Result<Opened, SaveError> {
  const { save } = envelope;
  const values = valuesOf(envelope);
  const [name, rules, start] = typeof values[0] === 'string' ? values : [undefined, ...values];

  if (name === 'puzzle') {
    return opening(restoreLock(save), (game) => ({
      played: { game: 'mastermind-puzzle', view: lock.toView(game) },
      deal: game.secret.join(),
      seed: Array.isArray(start) ? start[1] : undefined,
    }));
  }
  if (name === 'solver') {
    const parsed = mastermind.parseRules(rules);
    if (!parsed.ok) return damaged('origin');
    return opening(restoreSheet(save), (rows) => ({
      played: { game: 'mastermind-solver', view: toSheetView(parsed.value, rows) },
    }));
  }

  const json = readJson(save);
  const format = json.ok && isObject(json.value) && json.value.format;
  if (format === 'bug-buster') {
    return opening(bugBuster.restore(save), (game) => ({
      played: { game: format, view: bugBuster.toView(game) },
      deal: game.seed,
      seed: start,
    }));
  }
  if (format === 'safari') {
    return opening(safari.restore(save), (game) => ({
      played: { game: format, view: safari.toView(game) },
      deal: game.seed,
      seed: start,
    }));
  }
  return opening(mastermind.restore(save), (game) => ({
    played: { game: 'mastermind', view: mastermind.toView(game) },
    deal: name === 'trickster' ? undefined : game.secret.join(),
    seed: start,
  }));
}

/**
 * Reads the text that a component stored, and validates all of it. Never throws.
 * @example const read = readProgress(text); if (read.ok) console.log(read.value.view.status);
 */
export function readProgress(text: string): Result<Progress, ProgressError> {
  const read = readEnvelope(text);
  if (!read.ok) return read;
  const { envelope, damagedMarks } = read.value;
  if (damagedMarks[0]) return damaged(damagedMarks[0]);
  if (envelope.save === '') return fail({ code: 'held-by-host' });
  const opened = openSave(envelope);
  if (!opened.ok) return opened;

  const { played, seed, deal } = opened.value;
  const wrongAnswers = played.game === 'mastermind-puzzle' ? wrongAnswersIn(played.view) : 0;
  const { hints, undos } = helpIn(envelope);
  return ok({
    ...played,
    help: { hints, undos, wrongAnswers },
    hintsUsed: envelope.hintsUsed,
    moves: movesIn(played.view),
    ...(typeof seed === 'string' && { seed }),
    deal: shortHash(dealOf({ deal, envelope })),
  });
}

function readCopy(text: string): Result<Copy, SaveError> {
  const read = readEnvelope(text);
  if (!read.ok) return read;
  const { envelope } = read.value;
  if (envelope.save === '') return ok({ text, envelope, status: 'playing', moves: 0 });
  const opened = openSave(envelope);
  if (!opened.ok) return opened;
  const { view } = opened.value.played;
  return ok({ text, envelope, status: view.status, moves: movesIn(view), deal: opened.value.deal });
}

/**
 * Of two stored texts of one deal, the one to keep. It is the same in either order. Damaged text
 * loses, and text from a newer version wins, since only that version can judge it.
 */
export function furthest(a: string, b: string): string {
  const [one, other] = [readCopy(a), readCopy(b)];
  if (one.ok && other.ok) return furtherCopy(one.value, other.value).text;
  const worth = (copy: typeof one): number => {
    if (copy.ok) return 1;
    return copy.error.code === 'newer-version' ? 2 : 0;
  };
  return (worth(one) - worth(other) || (a > b ? 1 : -1)) > 0 ? a : b;
}
