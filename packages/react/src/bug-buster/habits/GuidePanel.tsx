import type { ReactElement } from 'react';
import { guideSection } from '../../messages/sections/guide';
import type { Scene } from '../parts/context';
import { Debrief } from './Debrief';
import FieldGuide from './FieldGuide';

/** The default layout asks for one piece at a time. `<BugBusterGuide>` names none, and gets them all. */
export type GuidePanelProps = Scene & { piece?: 'species' | 'review' };

export default function GuidePanel({ piece, ...scene }: GuidePanelProps): ReactElement | null {
  const { game, classOf } = scene;
  const messages = game.texts(guideSection);
  const { status, rules, species } = game.view;
  const playing = status === 'playing';
  if (piece === 'review')
    return <Debrief {...scene} messages={messages} onClose={() => game.showPanel()} />;
  if (piece === 'species')
    return species ? (
      <span data-species={species}>{messages.itWas(messages.species[species].name)}</span>
    ) : null;
  return (
    <>
      <div aria-live="polite">{!playing && <Debrief {...scene} messages={messages} />}</div>
      {playing && game.coach && !game.readOnly && !game.waiting && (
        <button
          type="button"
          className={classOf('button')}
          aria-pressed={game.oddsShown}
          onClick={game.toggleOdds}
        >
          {messages.showOdds}
        </button>
      )}
      {playing && rules.species.length > 0 && (
        <>
          <FieldGuide {...scene} />
          <p className="games-aside">{messages.noHabit}</p>
        </>
      )}
    </>
  );
}
