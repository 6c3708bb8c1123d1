import type { ReactElement } from 'react';
import type { MastermindGame } from '../use-mastermind';
import { withDefaults } from '../../shared/messages';
import { describeFailure, english, type CoachMessages } from './messages';
import { ReviewList } from './ReviewList';
import { useCoach, type Coach } from './use-coach';

type Props = { game: MastermindGame; coach: Coach; messages: CoachMessages };

function Hints({ game, coach, messages }: Props): ReactElement {
  const { remaining, fact, suggestion, nextHint } = coach;
  const locked = game.pending || game.readOnly || game.waiting;
  return (
    <>
      <div className="games-bar">
        <p>{remaining === undefined ? messages.thinking : messages.codesLeft(remaining)}</p>
        <button
          type="button"
          className="games-button"
          aria-disabled={(!nextHint && !suggestion) || locked || undefined}
          onClick={() => {
            if (locked) return;
            if (suggestion) game.setDraft(suggestion.guess.join(''));
            else coach.hint();
          }}
        >
          {suggestion ? messages.fillIn : fact ? messages.hintGuess : messages.hint}
        </button>
      </div>
      <div className="games-advice" aria-live="polite">
        {fact && <p>{messages.fact(fact, game.spell([fact.symbol]))}</p>}
        {suggestion && <p>{messages.suggestion(game.spell(suggestion.guess), suggestion)}</p>}
      </div>
    </>
  );
}

export default function CoachPanel({ game }: { game: MastermindGame }): ReactElement | null {
  const messages = withDefaults(english, game.messages);
  const coach = useCoach(game.view, { hints: game.hints });
  if (coach.error) return <p className="games-notice">{describeFailure(coach.error, messages)}</p>;
  if (game.view.status === 'playing')
    return <Hints game={game} coach={coach} messages={messages} />;
  if (game.view.history.length === 0) return null;
  if (!coach.review) return <p className="games-notice">{messages.thinking}</p>;
  return <ReviewList game={game} review={coach.review} messages={messages} />;
}
