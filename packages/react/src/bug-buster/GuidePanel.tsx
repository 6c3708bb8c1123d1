import type { ReactElement } from 'react';
import { FieldGuide } from '../garden/FieldGuide';
import { guideSection } from '../messages/sections/guide';
import { PlainButton } from '../primitives/Button';
import { lazyPanel } from '../primitives/lazy-panel';
import { Debrief } from './Debrief';
import { useBugBusterState } from './game';

/** The default layout asks for one piece at a time. `<BugBusterGuide>` names none, and gets them all. */
export type GuidePanelProps = { piece?: 'species' | 'review' };

function GuidePanel({ piece }: GuidePanelProps): ReactElement | null {
  const game = useBugBusterState((whole) => whole);
  const messages = game.store.wording.texts(guideSection);
  const { status, rules, species } = game.view;
  const playing = status === 'playing';
  if (piece === 'review')
    return <Debrief game={game} messages={messages} onClose={game.showPanel} />;
  if (piece === 'species')
    return species ? (
      <span data-species={species}>{messages.itWas(messages.species[species].name)}</span>
    ) : null;
  return (
    <>
      <div aria-live="polite">{!playing && <Debrief game={game} messages={messages} />}</div>
      {playing && game.coach && !game.readOnly && !game.waiting && (
        <PlainButton aria-pressed={game.oddsShown} onClick={game.toggleOdds}>
          {messages.showOdds}
        </PlainButton>
      )}
      {playing && rules.species.length > 0 && (
        <>
          <FieldGuide />
          <p className="games-aside">{messages.noHabit}</p>
        </>
      )}
    </>
  );
}

export default lazyPanel(GuidePanel);
