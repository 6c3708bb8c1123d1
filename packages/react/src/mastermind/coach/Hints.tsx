import { countCodes, type Step } from '@games/core/solver';
import { isMisnoted, isNoted } from '@games/session/mastermind';
import type { MouseEvent, ReactElement } from 'react';
import { focusEntry } from '../focus';
import { innerOf } from '../inner';
import { describeFailure } from './messages';
import { useOverlay, type PanelProps } from './panel';
import { fenced, StepText, withFencedPegs } from './StepText';
import { useAnswer } from './use-answer';
import { useSteppedHint, type SteppedHint } from './use-stepped-hint';

function Told({
  step,
  hint,
  ...props
}: PanelProps & { step: Step; hint: SteppedHint }): ReactElement {
  const { game, classOf, messages } = props;
  const { session, board, button } = innerOf(game);
  const wrong = step.facts.filter((fact) => isMisnoted(board, fact));
  const isAllNoted = !wrong.length && step.proves.every((fact) => isNoted(board, fact));
  const note = (): void => session.noteFacts([...step.proves, ...wrong]);
  return (
    <>
      <p>
        {wrong[0] && <>{withFencedPegs(messages.wrongNote(fenced(wrong[0].symbol)), props)} </>}
        <StepText {...props} step={step} />
      </p>
      <button
        {...button(note)}
        className={classOf('button')}
        {...(isAllNoted && { 'aria-disabled': true })}
      >
        {messages.noteIt}
      </button>
      {session.can.suggest && hint.hasMore && (
        <button {...button(hint.askForStep)} className={classOf('button')}>
          {messages.anotherHint}
        </button>
      )}
    </>
  );
}

function Advice({ hint, ...props }: PanelProps & { hint: SteppedHint }): ReactElement | null {
  const { game, messages } = props;
  const { stage, step, suggestion } = hint;
  if (hint.failed) return <p>{messages.coachUnavailable}</p>;
  if (suggestion) {
    const sentence = messages.suggestion(game.spell(suggestion.guess), suggestion);
    return (
      <p>
        {innerOf(game).wording.withPegs(sentence, [suggestion.guess])}{' '}
        {suggestion.estimated && <span>{messages.estimated}</span>}
      </p>
    );
  }
  if (step && stage === 'rows') return <p>{messages.lookAt(step.turns.length, step.turns)}</p>;
  if (step) return <Told {...props} step={step} hint={hint} />;
  return !innerOf(game).session.can.suggest && hint.hasMore === false ? (
    <p>{messages.noMoreHints}</p>
  ) : null;
}

/** First the rows to look at, then the fact with its reason and an offer to note it, and last a guess. */
export function Hints(props: PanelProps): ReactElement {
  const { game, row, classOf, messages } = props;
  const { locked, session } = innerOf(game);
  const canSuggest = session.can.suggest;
  const { view } = game;
  const hint = useSteppedHint(game);
  useOverlay(props, { lit: hint.step?.turns });
  // Before the first clue, arithmetic will do and the solver need not load.
  const total = countCodes(view.rules);
  const deduction = useAnswer('deduce', canSuggest && view.history.length > 0 && view);
  const failure = [total, deduction].find((reply) => reply?.ok === false)?.error;
  if (failure) return <p className="games-notice">{describeFailure(failure, messages)}</p>;

  function caption(): string {
    if (hint.thinking) return messages.thinking;
    if (!canSuggest) return '\u00a0';
    if (!deduction?.ok)
      return total.ok && !view.history.length ? messages.codesLeft(total.value) : messages.thinking;
    return (deduction.value.estimated ? messages.aboutCodesLeft : messages.codesLeft)(
      deduction.value.remaining,
    );
  }

  function fillIn(event: MouseEvent): void {
    if (hint.suggestion) row.fill(hint.suggestion.guess);
    // Enter should now play it. After a tap, the phone's keyboard should stay down.
    if ((event.nativeEvent as PointerEvent).pointerType !== 'touch') focusEntry(event);
  }

  const next = {
    none: { label: messages.hint, act: hint.askForStep },
    rows: { label: messages.nextHint, act: hint.askForStep },
    fact: !canSuggest
      ? { label: messages.hint, act: hint.askForStep }
      : { label: messages.hintGuess, act: hint.askForGuess },
    guess: { label: messages.fillIn, act: fillIn },
  }[hint.stage ?? 'none'];
  const isOff = locked || (!canSuggest && hint.hasMore === false);
  return (
    <>
      <div className="games-advice" data-part="hint" aria-live="polite">
        <Advice {...props} hint={hint} />
      </div>
      <div className="games-ask">
        <p>{caption()}</p>
        <button
          type="button"
          className={classOf('button')}
          aria-disabled={isOff || undefined}
          onClick={isOff ? undefined : next.act}
        >
          {next.label}
        </button>
      </div>
    </>
  );
}
