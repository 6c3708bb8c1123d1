import type { ReactElement } from 'react';
import * as english from '../../locales/english';
import { withDefaults } from '../../shared/messages';
import { innerOf } from '../inner';
import type { Scene } from '../parts/context';
import { Hints } from './Hints';
import { describeFailure, toCoachMessages } from './messages';
import { ReviewPanel } from './ReviewPanel';
import { useCoach } from './use-coach';

export default function CoachPanel(scene: Scene): ReactElement | null {
  const { game } = scene;
  const terms = english.terms[innerOf(game).wording.kind];
  const messages = withDefaults(toCoachMessages(english.coach, 'en', terms), game.messages);
  const coach = useCoach(game.view, { hints: game.hints });
  if (coach.error) return <p className="games-notice">{describeFailure(coach.error, messages)}</p>;
  if (game.view.status === 'playing') return <Hints {...scene} coach={coach} messages={messages} />;
  if (game.view.history.length === 0) return null;
  if (!coach.review) return <p className="games-notice">{messages.thinking}</p>;
  return <ReviewPanel {...scene} review={coach.review} messages={messages} />;
}
