import type { ReactElement } from 'react';
import type { MastermindGame } from '../mastermind/use-mastermind';
import { withDefaults } from '../text/common';
import { describeFailure, english, type CoachMessages } from './messages';
import { ReviewList } from './ReviewList';
import { useCoach, type Coach } from './use-coach';

type Props = { game: MastermindGame; coach: Coach; messages: CoachMessages };

function Hints({ game, coach, messages }: Props): ReactElement {
  const { remaining, fact, suggestion, nextHint } = coach;
  return (
    <>
      <div className="games-bar">
        <p>{remaining === undefined ? messages.thinking : messages.codesLeft(remaining)}</p>
        <button
          type="button"
          className="games-button"
          aria-disabled={(!nextHint && !suggestion) || game.pending || undefined}
          onClick={() =>
            suggestion ? game.pending || game.setDraft(suggestion.guess.join('')) : coach.hint()
          }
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

export default function CoachPanel({ game }: { game: MastermindGame }): ReactElement {
  const messages = withDefaults(english, game.messages);
  const coach = useCoach(game.view, { onHint: game.recordHint });
  if (coach.error) return <p className="games-notice">{describeFailure(coach.error, messages)}</p>;
  if (game.view.status === 'playing')
    return <Hints game={game} coach={coach} messages={messages} />;
  if (!coach.review) return <p className="games-notice">{messages.thinking}</p>;
  return <ReviewList game={game} review={coach.review} messages={messages} />;
}
