import type { Result } from '@games/core';
import { assertSeed, rulesForClues, rulesOrThrow } from '@games/core/internal';
import {
  limits,
  parseRules,
  type Code,
  type Rules,
  type Turn,
  type View,
} from '@games/core/mastermind';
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
import { adviser, askSolver } from '../coach/ask';
import { describeSolverError } from '../coach/solver-errors';
import type { MastermindGame } from '../peg-board/game';
import type { GuessError, MastermindOptions } from '../peg-board/options';
import { secretOf, typedNames } from '../peg-board/terms';
import { useBoardGame, type Sentences } from '../peg-board/use-board-game';
import { useWording, type Wording } from '../peg-board/wording';
import { isControlled } from '../primitives/host-link';
import type { Optional, Refusal, SessionOptions } from '../primitives/options';
import { useSession } from '../primitives/use-session';
import { useStable } from '../primitives/use-store';
import { describePuzzleError, describeTooLarge } from './puzzle-wording';
import { useDealer } from './use-dealer';

/** Why an answer was refused, or why there is no puzzle to answer. */
export type PuzzleError = Refusal<BreaksClue | GuessError | DealError | CluesError>;

/** Mastermind's options that a lock has no use for, or has in a form of its own. */
type NotShared =
  | 'allowUndo'
  | 'onUndo'
  | 'confirmRepeats'
  | 'trickster'
  | 'view'
  | 'coach'
  | 'onMove'
  | 'onRefuse'
  | 'onFinish';

export type PuzzleOptions = Optional<
  Omit<MastermindOptions, NotShared> &
    Pick<SessionOptions<LockView, Code, never, never>, 'onMove' | 'onFinish'> & {
      /**
       * Controlled mode: the lock to show, or `null` while you wait for it. `onPlay` gets every
       * answer, right or wrong. Its `turn` counts answers.
       */
      view?: LockView | null;
      /**
       * The most clues that one step must combine. Any other number throws.
       * @default 1
       */
      level?: Level;
      /**
       * Up to 29 `{ guess, exact, misplaced }` rows of your own, in place of made ones. Where
       * `rules` do not say, they give the length, and whether 0 is a digit. If no code fits them,
       * or several do, `onRefuse` is told. A row that is the code itself throws. With them,
       * `playAgain` is false by default.
       */
      clues?: readonly Turn[];
      /**
       * Offers hints. With false, the solution is still walked through at the end.
       * @default true
       */
      coach?: boolean;
      /**
       * Fires once for each wrong answer, with the code `breaks-clue` and its `answer`, `turn`,
       * `clue` and `wouldBe`. It also fires if there can be no puzzle.
       */
      onRefuse?: (event: { error: PuzzleError }) => void;
    }
>;

function sentencesOf(wording: Wording, rules: Rules): Sentences {
  const { texts, messages, spell } = wording;
  const own = texts(puzzleSection);
  return {
    instructions: own.puzzleInstructions(messages.shape(rules)),
    progress({ status, secret = [] }) {
      if (status === 'lost') return `${messages.gaveUp} ${own.puzzleAnswer(spell(secret))}`;
      return status === 'won' ? own.puzzleSolved : own.puzzlePrompt;
    },
    describeError: (error) =>
      describeTooLarge(error, rules, wording) ??
      describePuzzleError(error, wording) ??
      describeSolverError(error, texts(solverErrorsSection)) ??
      wording.refusal(error),
  };
}

/**
 * A lock puzzle, with the same fields as `useMastermind`. Its clues are the view's history.
 * @example <MastermindRoot game={usePuzzle({ level: 2 })} />
 */
export function usePuzzle(options: PuzzleOptions = {}): MastermindGame & { view: LockView } {
  const { level = 1, seed, clues } = options;
  if (seed !== undefined) assertSeed(seed);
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
  const deal = useDealer(JSON.stringify([origin, options.storageKey, isControlled(options)]));
  const fetch = (next: string, isFirst: boolean): Promise<Result<Puzzle>> =>
    deal<Result<Puzzle>>((isWanted) =>
      history
        ? askSolver('solvePuzzle', { rules, history }, isWanted)
        : askSolver(
            'createPuzzle',
            {
              rules,
              level,
              seed: next,
              secret: isFirst ? secret : undefined,
            },
            isWanted,
          ),
    );

  const gameOptions = {
    ...options,
    coach: options.coach ?? true,
    playAgain: options.playAgain ?? !clues,
    // The board serves both games, and a lock's session only ever gives it a lock's views.
  } as MastermindOptions;
  const played = useSession<View, Code, Board, MastermindSession>(
    {
      create: (setup, latest) =>
        createPuzzleSession(setup, {
          names: () => typedNames((latest() as PuzzleOptions).symbols),
          adviser,
        }),
      local: () => localPuzzle({ rules, origin, seed, fetch }),
      origin,
      host: { blankView: blankLock(rules), movesOf: (view) => (view as LockView).attempts },
    },
    gameOptions,
  );

  const asked = useStable(rules);
  const plain = useWording(played.state.source.view.rules, options);
  const identity = useMemo(() => {
    const { puzzleName, puzzleSubmit, anotherPuzzle } = plain.texts(puzzleSection);
    const names = { name: puzzleName, submit: puzzleSubmit, askAgain: anotherPuzzle };
    const wording = { ...plain, messages: { ...plain.messages, ...names } };
    return { id: 'mastermind-puzzle', wording, sentences: sentencesOf(plain, asked) };
  }, [plain, asked]);
  return useBoardGame(played, gameOptions, identity) as MastermindGame & { view: LockView };
}
