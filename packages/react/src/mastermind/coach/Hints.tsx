import type { MouseEvent, ReactElement } from 'react';
import { focusEntry } from '../focus';
import { innerOf } from '../inner';
import type { Scene } from '../parts/context';
import type { CoachMessages } from './messages';
import type { Coach } from './use-coach';

type Props = Scene & { coach: Coach; messages: CoachMessages };

export function Hints({ game, row, classOf, coach, messages }: Props): ReactElement {
  const { remaining, fact, suggestion, nextHint } = coach;
  const { locked, wording } = innerOf(game);

  function onClick(event: MouseEvent): void {
    if (locked) return;
    if (!suggestion) return coach.hint();
    row.fill(suggestion.guess);
    // Enter should now play it. After a tap, the phone's keyboard should stay down.
    if ((event.nativeEvent as PointerEvent).pointerType !== 'touch') focusEntry(event);
  }

  return (
    <>
      <div className="games-advice" data-part="hint" aria-live="polite">
        {fact && <p>{messages.fact(fact, game.spell([fact.symbol]))}</p>}
        {suggestion && (
          <p>
            {wording.withPegs(messages.suggestion(game.spell(suggestion.guess), suggestion), [
              suggestion.guess,
            ])}
          </p>
        )}
      </div>
      <div className="games-ask">
        <p>{remaining === undefined ? messages.thinking : messages.codesLeft(remaining)}</p>
        <button
          type="button"
          className={classOf('button')}
          aria-disabled={(!nextHint && !suggestion) || locked || undefined}
          onClick={onClick}
        >
          {suggestion ? messages.fillIn : fact ? messages.hintGuess : messages.hint}
        </button>
      </div>
    </>
  );
}
