// The hint machine. A hint is counted when it is shown, so one that fails or is dropped is free.
//
//   from                  action       to
//   none, or noted        open         thinking, then a reason, or a guess if there is none
//   closed                open         the same hint, at no cost
//   a lock that is over   open         its solution, at no cost
//   a reason              next, back   its next or last move
//   a reason or a guess   another      thinking, then a new reason
//   a reason              suggest      thinking, then a guess. Never in a lock
//   a reason              note         noted
//   any                   close        closed
//   stored, not fetched   resume       the same hint, at no cost
import type { Result } from '@games/core';
import { cluesOf, factFrom, factKey } from '@games/core/internal';
import type { Advice, Coaching, Question } from '@games/core/internal';
import type { View } from '@games/core/mastermind';
import type { SolverError } from '@games/core/solver';
import { withHintClosed } from '../engine/hint-memory';
import type { Advising, HintActions, HintHolder } from '../engine/hint-memory';
import { isOver, nextTurn } from '../engine/sources/source';
import { advisingOf, hintStateOf, isPuzzle, positionKey, storedHintOf } from './hint-state';
import { factsNoted, withFactsNoted } from './noted-facts';

/** The solver. It may leave a question unanswered once that is not wanted. */
type AskSolver = (
  question: Question,
  isWanted: () => boolean,
) => Promise<Result<Advice, SolverError>>;

export type HintMachine = Pick<HintActions, 'open' | 'another' | 'suggest' | 'advance' | 'note'> & {
  stepBy: (by: number) => void;
  resume: (steps: number) => void;
};

type Request = Pick<Question, 'wants' | 'id'> & {
  isFree?: boolean;
  onShown?: (step: number) => void;
};

const UNAVAILABLE = { ok: false, error: { code: 'unavailable' } } as const;

const stepsIn = (advice?: Advice): number =>
  Number(!!advice?.moves.length) + Number(!!advice?.suggestion);

function withAdvice(
  { told = [], hint }: Partial<Coaching> = {},
  advice: Advice,
  view: View,
  isFree?: boolean,
): Coaching {
  const tells = advice.moves.flatMap((move) => move.tells.map(factKey));
  const turn = nextTurn(view);
  const flags = isFree && hint?.turn === turn && { closed: hint.closed, noted: hint.noted };
  return {
    told: [...new Set([...told, ...tells])],
    hint: { turn, stage: advice.suggestion ? 'guess' : 'fact', id: advice.id, ...flags },
  };
}

export function createHintMachine(
  { read, change, makeRoom }: HintHolder<View>,
  askSolver: AskSolver,
): HintMachine {
  function present(): { view: View; stored: Coaching['hint']; advising?: Advising } {
    const { view, ...memory } = read();
    return { view, stored: storedHintOf(memory, view), advising: advisingOf(memory, view) };
  }

  function receive(advice: Advice, { wants, isFree, onShown }: Request): void {
    const { view, stored, advising } = present();
    const shown = { position: positionKey(view), isOpen: advising?.isOpen, advice };
    const step = stepsIn(advice);
    if (wants === 'solution' || !step) return change(() => ({ advising: shown }));
    const isSameGuess = stored?.stage === 'guess' && !!advice.suggestion;
    const spent = isFree || isSameGuess ? undefined : { isNewHint: wants === 'reason', step };
    change(
      ({ coaching }) => ({ coaching: withAdvice(coaching, advice, view, isFree), advising: shown }),
      spent,
    );
    if (spent) onShown?.(step);
  }

  function ask(request: Request, isOpening = true): void {
    const { view, coaching } = read();
    const before = present().advising;
    if (before?.isAsking) return;
    const asked: Advising = {
      ...before,
      position: positionKey(view),
      isAsking: true,
      isOpen: isOpening || before?.isOpen,
      error: undefined,
    };
    const question = {
      position: { rules: view.rules, history: isPuzzle(view) ? cluesOf(view) : view.history },
      wants: request.wants,
      id: request.id,
      told: coaching?.told.flatMap((key) => factFrom(key) ?? []),
      noted: factsNoted(read()),
      isPuzzle: isPuzzle(view),
    };
    const isWanted = (): boolean => present().advising === asked;
    change(() => ({ advising: asked }));
    void askSolver(question, isWanted)
      .catch(() => UNAVAILABLE)
      .then((answer) => {
        if (!isWanted()) return;
        if (answer.ok) receive(answer.value, request);
        else change(() => ({ advising: { ...asked, isAsking: false, error: answer.error } }));
      });
  }

  const recall = ({ stage, id }: NonNullable<Coaching['hint']>): void =>
    ask({ wants: stage === 'guess' ? 'guess' : 'reason', id, isFree: true }, false);

  function open(onShown?: Request['onShown']): void {
    const { view, stored, advising } = present();
    if (isOver(view)) return ask({ wants: 'solution' });
    if (!stored || stored.noted) {
      if (advising?.isAsking) return;
      change(() => ({ advising: undefined }));
      return ask({ wants: 'reason', onShown });
    }
    change(({ coaching }) => ({
      coaching: { told: coaching?.told ?? [], hint: { ...stored, closed: undefined } },
    }));
    if (!stepsIn(advising?.advice)) recall(stored);
  }

  function suggest(onShown?: Request['onShown']): void {
    const { view, stored } = present();
    if (stored && stored.stage !== 'guess' && !isPuzzle(view))
      ask({ wants: 'guess', id: stored.id, onShown });
  }

  function another(onShown?: Request['onShown']): void {
    if (present().stored) ask({ wants: 'reason', onShown });
  }

  function stepBy(by: number): void {
    const { view, advising } = present();
    const { moves, index, thinking } = hintStateOf(read(), view);
    if (advising && moves[index + by] && !thinking)
      change(() => ({ advising: { ...advising, index: index + by } }));
  }

  return {
    open: () => open(),
    stepBy,
    note() {
      const { view } = read();
      const { moves, wrongNotes } = hintStateOf(read(), view);
      if (!moves.length || isOver(view)) return;
      const proved = moves.flatMap(({ tells }) => tells);
      const notes = withFactsNoted(read(), proved, wrongNotes);
      change((memory) => ({ ...withHintClosed(memory, { noted: true }), ...notes }));
    },
    another: () => another(),
    suggest: () => suggest(),
    advance(onShown) {
      const { view, stored } = present();
      if (stored && !stored.noted) return (isPuzzle(view) ? another : suggest)(onShown);
      makeRoom?.();
      open(onShown);
    },
    resume(steps) {
      const { view, stored, advising } = present();
      const { advice, isAsking, error } = advising ?? {};
      if (isAsking || error) return;
      if (stored && !advice && (steps || !stored.closed)) recall(stored);
      else if (steps && !advice) ask({ wants: 'reason', isFree: true }, false);
      else if (steps > 1 && stored?.stage === 'fact' && !isPuzzle(view))
        recall({ ...stored, stage: 'guess' });
    },
  };
}
