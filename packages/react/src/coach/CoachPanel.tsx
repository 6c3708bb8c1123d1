import { useMemo, type ReactElement } from 'react';
import { coachSection } from '../messages/sections/coach';
import { loadingSection } from '../messages/sections/loading';
import { reasonsSection } from '../messages/sections/reasons';
import { reviewSection } from '../messages/sections/review';
import { rowButton } from '../peg-board/focus';
import { useWholeGame } from '../peg-board/game';
import { PlainButton } from '../primitives/Button';
import { GROUP } from '../primitives/roles';
import { lazyPanel } from '../primitives/lazy-panel';
import { CodesLeft } from './CodesLeft';
import { describeFailure } from './failure';
import { Hint } from './Hint';
import { ReviewSheet, type CoachProps, type PanelProps } from './panel';
import { averageOf, ReviewPanel } from './ReviewPanel';
import { useReview } from './use-review';
import { Walkthrough } from './Walkthrough';

function Skill({ game }: PanelProps): ReactElement {
  const review = useReview(game).whole;
  if (!review) return <>…</>;
  return <>{review.ok ? averageOf(review.value, 'skill') : '–'}</>;
}

function Review(props: PanelProps): ReactElement {
  const { game, messages } = props;
  const { opening, whole = opening } = useReview(game);
  if (whole?.ok) return <ReviewPanel {...props} review={whole.value} />;
  return (
    <ReviewSheet {...props} title={messages.review}>
      <p>{whole ? describeFailure(whole.error, messages) : messages.thinking}</p>
    </ReviewSheet>
  );
}

function Afterwards(props: PanelProps): ReactElement {
  const { game, messages } = props;
  const { afterwards } = game.can;
  return (
    <div
      className="games-review"
      role={GROUP}
      tabIndex={-1}
      aria-label={afterwards === 'review' ? messages.review : messages.walkthrough}
      data-part="review"
      data-panel="review"
      data-focus-target={game.panel && ''}
    >
      {afterwards === 'review' ? <Review {...props} /> : <Walkthrough {...props} />}
    </div>
  );
}

/** `<MastermindCoach>` in a layout of the host's own. */
function Whole(props: PanelProps): ReactElement | null {
  const { game, messages } = props;
  if (game.view.status !== 'playing')
    return game.view.history.length ? <Afterwards {...props} /> : null;
  if (game.hint.isOpen) return <Hint {...props} />;
  return (
    <div className="games-bar">
      <CodesLeft />
      <PlainButton {...rowButton(game, () => game.hint.open())}>{messages.hint}</PlainButton>
    </div>
  );
}

const PIECES = { hint: Hint, skill: Skill, review: Afterwards };

function CoachPanel({ shows }: CoachProps): ReactElement {
  const game = useWholeGame();
  const { texts } = game.store.wording;
  const messages = useMemo(
    () => ({
      ...texts(loadingSection),
      ...texts(coachSection),
      ...texts(reasonsSection),
      ...texts(reviewSection),
    }),
    [texts],
  );
  const Piece = shows ? PIECES[shows] : Whole;
  return <Piece game={game} messages={messages} />;
}

export default lazyPanel(CoachPanel);
