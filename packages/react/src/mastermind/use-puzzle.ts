import type { Result } from '@games/core';
import { rulesForClues, rulesOrThrow } from '@games/core/internal';
import { limits, parseRules, type Code, type Turn, type View } from '@games/core/mastermind';
import type {
  CluesError,
  Level,
  Puzzle,
  PuzzleError as DealError,
  View as LockView,
} from '@games/core/puzzle';
import type { Board, MastermindSession } from '@games/session/peg-board';
import {
  blankLock,
  createPuzzleSession,
  localPuzzle,
  type BreaksClue,
} from '@games/session/games/puzzle';
import { useMemo } from 'react';
import { puzzleSection } from '../messages/sections/puzzle';
import { solverErrorsSection } from '../messages/sections/solver-errors';
import type { SessionOptions } from '../primitives/options';
import { useSession } from '../primitives/use-session';
import { adviser, askSolver } from '../coach/ask';
import type { MastermindError, MastermindOptions } from './options';
import { describeSolverError } from '../solver/errors';
import { typedNames } from '../peg-board/terms';
import { useBoardGame, type MastermindGame } from '../peg-board/use-board-game';
import { secretOf } from './use-mastermind-session';
import { useWording } from '../peg-board/wording';
import { describePuzzleError, describeTooLarge } from './puzzle-wording';

/** Why an answer was refused, or why there is no puzzle to answer. */
export type PuzzleError = BreaksClue | MastermindError | DealError | CluesError;

type Shared =
  | 'rules'
  | 'seed'
  | 'secret'
  | 'storageKey'
  | 'storage'
  | 'gameId'
  | 'hintsUsed'
  | 'onPlay'
  | 'onGiveUp'
  | 'onRetry'
  | 'onRestart'
  | 'onHint'
  | 'display'
  | 'symbols'
  | 'messages'
  | 'readOnly'
  | 'playAgain'
  | 'allowGiveUp'
  | 'offerHelp'
  | 'checkNotes'
  | 'actionsRef'
  | 'onExit';

/** `attempts` is always given. It is optional here for the sake of programs that write a view out. */
type ToldView = View & Partial<LockView>;

export type PuzzleOptions = Pick<MastermindOptions, Shared> &
  Pick<SessionOptions<ToldView, Code, never, never>, 'onMove' | 'onFinish'> & {
    /** Controlled mode: the lock to show, or `null` while you wait for it. `onPlay` gets every answer, right or wrong. */
    view?: LockView | null;
    /** The most clues that one step must combine. It is 1 unless you say. */
    level?: Level;
    /** Your own clues, in place of made ones. If no code fits them, or several do, `onRefuse` is told. */
    clues?: readonly Turn[];
    /** Set to false to offer no hints. The solution is still walked through at the end. */
    coach?: boolean;
    /** Fires once for each wrong answer, which is in `error.answer`, and if there can be no puzzle. */
    onRefuse?: (event: { error: PuzzleError }) => void;
  };

/**
 * A lock puzzle, with the same fields as `useMastermind`. Its clues are the view's history.
 * @example <MastermindRoot game={usePuzzle({ level: 2 })} />
 */
export function usePuzzle(options: PuzzleOptions = {}): MastermindGame & { view: LockView } {
  const { level = 1, seed, clues } = options;
  if (![1, 2, 3].includes(level)) throw new RangeError('level must be 1, 2 or 3.');
  if (clues && clues.length >= limits.maxTurns.max)
    throw new RangeError(`clues must be fewer than ${limits.maxTurns.max}.`);
  const rules =
    options.view?.rules ?? rulesOrThrow(parseRules(rulesForClues(clues ?? [], options.rules)));
  const secret = secretOf(options, rules);
  // A clue that is all right would be the answer, and leave no turn to give it in.
  const history = clues?.map(({ guess, exact, misplaced }) => ({ guess, exact, misplaced }));
  if (history?.some(({ exact }) => exact === rules.length))
    throw new RangeError('clues must not include the code itself.');
  const origin = ['puzzle', rules, history ?? [level, seed, secret]];
  const fetch = (next: string, isFirst: boolean): Promise<Result<Puzzle>> =>
    history
      ? askSolver('solvePuzzle', { rules, history })
      : askSolver('createPuzzle', {
          rules,
          level,
          seed: next,
          secret: isFirst ? secret : undefined,
        });

  const gameOptions = {
    ...options,
    coach: options.coach ?? true,
    playAgain: options.playAgain ?? !clues,
  };
  const played = useSession<View, Code, Board, MastermindSession>(
    {
      create: (setup, latest) =>
        createPuzzleSession(setup, {
          names: () => typedNames((latest() as PuzzleOptions).symbols),
          adviser,
        }),
      local: () => localPuzzle({ rules, origin, seed, fetch }),
      origin,
      blankView: blankLock(rules),
      movesOf: (view) => (view as LockView).attempts,
    },
    gameOptions,
  );

  const { view } = played.state.source;
  const plain = useWording(view.rules, options);
  const own = plain.texts(puzzleSection);
  const wording = useMemo(() => {
    const names = { name: own.puzzleName, submit: own.puzzleSubmit, askAgain: own.anotherPuzzle };
    return { ...plain, messages: { ...plain.messages, ...names } };
  }, [plain, own]);
  const progress = {
    playing: own.puzzlePrompt,
    won: own.puzzleSolved,
    lost: `${plain.messages.gaveUp} ${own.puzzleAnswer(plain.spell(view.secret ?? []))}`,
  }[view.status];
  return useBoardGame(played, gameOptions, wording, {
    id: 'mastermind-puzzle',
    progress,
    instructions: own.puzzleInstructions(plain.messages.shape(rules)),
    describeError: (error) =>
      describeTooLarge(error, rules, plain) ??
      describePuzzleError(error, plain) ??
      describeSolverError(error, plain.texts(solverErrorsSection)) ??
      plain.refusal(error),
  }) as MastermindGame & { view: LockView };
}
