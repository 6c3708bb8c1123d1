import { isMisnoted } from '@games/session/mastermind';
import type { ReactElement, ReactNode } from 'react';
import { Sheet } from '../../shared/tray';
import { innerOf } from '../inner';
import { describeFailure } from './messages';
import { useOverlay, type PanelProps } from './panel';
import { fenced, withFencedPegs } from './StepText';
import { useSteppedHint, type SteppedHint } from './use-stepped-hint';

type Choice = [label: string, act: () => void];

/** The last of the `choices` is the main one. */
type Page = { title?: ReactNode; text: ReactNode; choices: Choice[] };

function pageOf(hint: SteppedHint, props: PanelProps): Page {
  const { game, messages } = props;
  const { session, board, wording } = innerOf(game);
  const { stage, step, suggestion, error } = hint;
  const another: Choice[] = hint.hasMore ? [[messages.anotherHint, hint.askForStep]] : [];
  if (error) return { text: describeFailure(error, messages), choices: [] };

  if (suggestion) {
    const { guess, estimated } = suggestion;
    const sentence = messages.suggestion(game.spell(guess), suggestion);
    return {
      text: wording.withPegs(estimated ? `${sentence} ${messages.estimated}` : sentence, [guess]),
      choices: [...another, [messages.fillIn, () => session.takeSuggestion(guess)]],
    };
  }
  if (!step) {
    const isSpent = !session.can.suggest && hint.hasMore === false;
    return { text: isSpent ? messages.noMoreHints : messages.thinking, choices: [] };
  }
  if (stage === 'rows') {
    const text = messages.lookAt(step.turns.length, step.turns);
    return { text, choices: [[messages.nextStep, hint.askForStep]] };
  }

  const wrong = step.facts.filter((fact) => isMisnoted(board, fact));
  const { fact, reason } = messages.step(step, game.view.history, fenced);
  const warning = wrong[0] ? `${messages.wrongNote(fenced(wrong[0].symbol))} ` : '';
  const suggest: Choice[] = session.can.suggest ? [[messages.hintGuess, hint.askForGuess]] : [];
  return {
    title: withFencedPegs(fact, props),
    text: withFencedPegs(warning + reason, props),
    choices: [
      ...another,
      ...suggest,
      [messages.noteIt, () => session.noteHint([...step.proves, ...wrong])],
    ],
  };
}

/** First the rows to look at, then the fact with its reason and an offer to note it, and last a guess. */
export function Hint(props: PanelProps): ReactElement {
  const { game, classOf, messages } = props;
  const { session, button } = innerOf(game);
  const hint = useSteppedHint(game);
  useOverlay(props, { lit: hint.step?.turns });
  const { title = messages.hint, text, choices } = pageOf(hint, props);

  return (
    <Sheet
      {...{ game, classOf, title }}
      onClose={session.closeHint}
      role="group"
      tabIndex={-1}
      aria-label={messages.hint}
      aria-live="polite"
      data-part="hint"
      data-focus-target=""
    >
      <p>{text}</p>
      <div className="games-buttons" aria-live="off">
        {choices.map(([label, act], index) => (
          // The main button stays the same element from page to page, and so keeps the focus.
          <button
            key={choices.length - index}
            {...button(act)}
            className={classOf('button')}
            data-primary={index === choices.length - 1 ? '' : undefined}
          >
            {label}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
