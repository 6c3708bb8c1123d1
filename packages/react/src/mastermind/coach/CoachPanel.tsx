import { cluesOf } from '@games/core/internal';
import { countCodes } from '@games/core/solver';
import { isHintOpen } from '@games/session/mastermind';
import type { ReactElement } from 'react';
import * as english from '../../locales/english';
import { compile } from '../../shared/catalogue';
import { withDefaults } from '../../shared/messages';
import { innerOf } from '../inner';
import type { CoachProps } from '../parts/context';
import { Hint } from './Hint';
import { describeFailure, toCoachMessages, type ReviewMessages } from './messages';
import { ReviewSheet, type PanelProps } from './panel';
import { toReasonMessages } from './reasons';
import { averageOf, ReviewPanel } from './ReviewPanel';
import { useAnswer } from './use-answer';
import { Walkthrough } from './Walkthrough';

function CodesLeft({ game, messages }: PanelProps): ReactElement | null {
  const { view } = game;
  const isCounted = innerOf(game).session.can.suggest;
  // Before the first clue, arithmetic will do and the solver need not load.
  const total = countCodes(view.rules);
  const deduction = useAnswer('deduce', isCounted && view.history.length > 0 && view);
  if (!isCounted || !total.ok || deduction?.ok === false) return null;

  function describe(all: number): string {
    if (!view.history.length) return messages.codesLeft(all);
    if (!deduction?.ok) return messages.thinking;
    const { estimated, remaining } = deduction.value;
    return (estimated ? messages.aboutCodesLeft : messages.codesLeft)(remaining);
  }
  return (
    <span className="games-codes-left" data-part="coach">
      {describe(total.value)}
    </span>
  );
}

function Skill({ game }: PanelProps): ReactElement {
  const review = useAnswer('review', game.view);
  if (!review) return <>…</>;
  return <>{review.ok ? averageOf(review.value, 'skill') : '–'}</>;
}

function Afterwards(props: PanelProps): ReactElement {
  const { game, messages } = props;
  const { afterwards } = innerOf(game).session.can;
  const { view } = game;
  const review = useAnswer('review', afterwards === 'review' && view);
  const steps = useAnswer(
    'explain',
    afterwards === 'walkthrough' && { rules: view.rules, history: cluesOf(view) },
  );

  function content(): ReactElement {
    if (review?.ok) return <ReviewPanel {...props} review={review.value} />;
    if (steps?.ok) return <Walkthrough {...props} steps={steps.value} />;
    const failure = (review ?? steps)?.error;
    return (
      <ReviewSheet {...props} title={messages.review}>
        <p>{failure ? describeFailure(failure, messages) : messages.thinking}</p>
      </ReviewSheet>
    );
  }

  return (
    <div
      className="games-review"
      role="group"
      tabIndex={-1}
      aria-label={afterwards === 'review' ? messages.review : messages.walkthrough}
      data-part="review"
      data-focus-target={game.panel && ''}
    >
      {content()}
    </div>
  );
}

/** `<MastermindCoach>` in a layout of the host's own. */
function Whole(props: PanelProps): ReactElement | null {
  const { game, classOf, messages } = props;
  const { board, session, button } = innerOf(game);
  if (game.view.status !== 'playing')
    return game.view.history.length ? <Afterwards {...props} /> : null;
  if (isHintOpen(board, game.view)) return <Hint {...props} />;
  return (
    <div className="games-bar">
      <CodesLeft {...props} />
      <button {...button(session.openHint)} className={classOf('button')}>
        {messages.hint}
      </button>
    </div>
  );
}

const PIECES = { count: CodesLeft, hint: Hint, skill: Skill, review: Afterwards };

export default function CoachPanel({ shows, ...scene }: CoachProps): ReactElement {
  const { game } = scene;
  const terms = english.terms[innerOf(game).wording.kind];
  const defaults = {
    ...toCoachMessages(english.coach, 'en', terms),
    ...toReasonMessages(english.reasons, 'en', terms),
    ...compile<ReviewMessages>(english.review, 'en'),
  };
  const Piece = shows ? PIECES[shows] : Whole;
  return <Piece {...scene} messages={withDefaults(defaults, game.messages)} />;
}
