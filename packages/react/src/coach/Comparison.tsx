import type { Code } from '@games/core/mastermind';
import type { ReviewedTurn } from '@games/core/solver';
import type { ReactElement } from 'react';
import { oncePerTap } from '../primitives/double-tap';
import type { PanelProps } from './panel';
import { figuresOf } from './turn-report';

type Props = PanelProps & { turn: ReviewedTurn; onExplain: () => void };

/** The player's guess beside the coach's, each with the codes that it leaves. A press on the grades explains them. */
export function Comparison({ turn, game, messages, onExplain }: Props): ReactElement {
  const trickster = game.hints.machine?.trickster;
  const [yours, coachs] = figuresOf(turn, game.view, trickster);
  const skill = `${messages.skill} ${turn.skill}`;

  function line(
    name: string,
    { guess, estimated }: { guess: Code; estimated?: boolean },
    count: number,
  ): ReactElement {
    return (
      <p>
        <span>{name}</span> {game.store.wording.withPegs(game.spell(guess), [guess])}{' '}
        <span>
          <i style={{ width: `${(100 * count) / Math.max(yours, coachs)}%` }} />
        </span>
        <b>{estimated ? messages.aboutCount(count) : count.toLocaleString(game.messages.lang)}</b>
      </p>
    );
  }

  return (
    <div className="games-comparison">
      <p className="games-aside">
        <span>{trickster ? messages.chartCodes : messages.onAverage}</span>{' '}
        <button type="button" className="games-link" onClick={oncePerTap(onExplain)}>
          {trickster ? skill : `${skill} · ${messages.luck} ${turn.luck}`}
        </button>
      </p>
      {line(messages.chartYou, turn, yours)}
      {line(messages.chartCoach, turn.coached ?? turn, coachs)}
    </div>
  );
}
