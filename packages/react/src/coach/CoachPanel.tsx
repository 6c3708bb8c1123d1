import { useMemo, type ReactElement } from 'react';
import { coachSection } from '../messages/sections/coach';
import { reasonsSection } from '../messages/sections/reasons';
import { reviewSection } from '../messages/sections/review';
import { innerOf } from '../mastermind/inner';
import type { CoachProps } from '../peg-board/context';
import CodesLeft from './CodesLeft';
import { describeFailure } from './failure';
import { Hint } from './Hint';
import { ReviewSheet, type PanelProps } from './panel';
import { averageOf, ReviewPanel } from './ReviewPanel';
import { useReview } from './use-review';
import { Walkthrough } from './Walkthrough';

function Skill({ game }: PanelProps): ReactElement {
  const review = useReview(game.view).whole;
  if (!review) return <>…</>;
  return <>{review.ok ? averageOf(review.value, 'skill') : '–'}</>;
}

function Review(props: PanelProps): ReactElement {
  const { game, messages } = props;
  const { opening, whole = opening } = useReview(game.view);
  if (whole?.ok) return <ReviewPanel {...props} review={whole.value} />;
  return (
    <ReviewSheet {...props} title={messages.review}>
      <p>{whole ? describeFailure(whole.error, messages) : messages.thinking}</p>
    </ReviewSheet>
  );
}

function Afterwards(props: PanelProps): ReactElement {
  const { game, messages } = props;
  const { afterwards } = innerOf(game).session.can;
  return (
    <div
      className="games-review"
      role="group"
      tabIndex={-1}
      aria-label={afterwards === 'review' ? messages.review : messages.walkthrough}
      data-part="review"
      data-focus-target={game.panel && ''}
    >
      {afterwards === 'review' ? <Review {...props} /> : <Walkthrough {...props} />}
    </div>
  );
}

/** `<MastermindCoach>` in a layout of the host's own. */
function Whole(props: PanelProps): ReactElement | null {
  const { game, classOf, messages } = props;
  const { button } = innerOf(game);
  if (game.view.status !== 'playing')
    return game.view.history.length ? <Afterwards {...props} /> : null;
  if (game.hint.isOpen) return <Hint {...props} />;
  return (
    <div className="games-bar">
      <CodesLeft {...props} />
      <button {...button(game.hint.open)} className={classOf('button')}>
        {messages.hint}
      </button>
    </div>
  );
}

const PIECES = { hint: Hint, skill: Skill, review: Afterwards };

export default function CoachPanel({ shows, ...scene }: CoachProps): ReactElement {
  const { texts } = innerOf(scene.game).wording;
  const messages = useMemo(
    () => ({ ...texts(coachSection), ...texts(reasonsSection), ...texts(reviewSection) }),
    [texts],
  );
  const Piece = shows ? PIECES[shows] : Whole;
  return <Piece {...scene} messages={messages} />;
}
