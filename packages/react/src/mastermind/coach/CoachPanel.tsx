import { cluesOf } from '@games/core/internal';
import type { ReactElement } from 'react';
import * as english from '../../locales/english';
import { withDefaults } from '../../shared/messages';
import { innerOf } from '../inner';
import type { Scene } from '../parts/context';
import { Hints } from './Hints';
import { describeFailure, toCoachMessages } from './messages';
import type { PanelProps } from './panel';
import { toReasonMessages } from './reasons';
import { ReviewPanel } from './ReviewPanel';
import { useAnswer } from './use-answer';
import { Walkthrough } from './Walkthrough';

function Afterwards(props: PanelProps): ReactElement {
  const { game, messages } = props;
  const { afterwards } = innerOf(game).session.can;
  const { view } = game;
  const review = useAnswer('review', afterwards === 'review' && view);
  const steps = useAnswer(
    'explain',
    afterwards === 'walkthrough' && { rules: view.rules, history: cluesOf(view) },
  );

  if (review?.ok) return <ReviewPanel {...props} review={review.value} />;
  if (steps?.ok) return <Walkthrough {...props} steps={steps.value} />;
  const failure = (review ?? steps)?.error;
  return (
    <p className="games-notice">
      {failure ? describeFailure(failure, messages) : messages.thinking}
    </p>
  );
}

export default function CoachPanel(scene: Scene): ReactElement | null {
  const { game } = scene;
  const terms = english.terms[innerOf(game).wording.kind];
  const defaults = {
    ...toCoachMessages(english.coach, 'en', terms),
    ...toReasonMessages(english.reasons, 'en', terms),
  };
  const props = { ...scene, messages: withDefaults(defaults, game.messages) };
  if (game.view.status === 'playing') return <Hints {...props} />;
  return game.view.history.length ? <Afterwards {...props} /> : null;
}
