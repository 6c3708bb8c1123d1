import type { ReactElement } from 'react';
import type { BugBusterGame } from '../use-bug-buster';
import { withDefaults } from '../../shared/messages';
import { Debrief } from './Debrief';
import { FieldGuide } from './FieldGuide';
import { toGuideMessages } from './messages';
import * as english from '../../locales/english';

export default function GuidePanel({ game }: { game: BugBusterGame }): ReactElement {
  const messages = withDefaults(toGuideMessages(english.guide, 'en'), game.messages);
  const { status, rules } = game.view;
  const playing = status === 'playing';
  return (
    <>
      <div aria-live="polite">{!playing && <Debrief game={game} messages={messages} />}</div>
      {playing && game.coach && !game.readOnly && !game.waiting && (
        <button
          type="button"
          className="games-button"
          aria-pressed={game.oddsShown}
          onClick={game.toggleOdds}
        >
          {messages.showOdds}
        </button>
      )}
      {playing && rules.species.length > 0 && <FieldGuide rules={rules} messages={messages} />}
    </>
  );
}
