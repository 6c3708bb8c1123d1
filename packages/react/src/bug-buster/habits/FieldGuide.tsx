import type { Rules, Species } from '@games/core/bug-buster';
import { useState, type ReactElement } from 'react';
import { gardenSection } from '../../messages/sections/garden';
import { guideSection } from '../../messages/sections/guide';
import { Sheet, type TrayScene } from '../../primitives/tray';
import { toPercent } from '../percent';
import { Diagram } from './Diagram';

export type FieldGuideProps = TrayScene & {
  game: { view: { rules: Pick<Rules, 'species' | 'randomness'> } };
  /** What the coach has to say about a species. */
  remarks?: Partial<Record<Species, string>>;
  onClose?: () => void;
  /** Its `data-part`, unless it is inside a part already. */
  part?: 'guide';
};

/** Every habit as a picture, and one at a time in words. */
export default function FieldGuide({
  game,
  classOf,
  remarks,
  onClose,
  part,
}: FieldGuideProps): ReactElement {
  const messages = game.texts(guideSection);
  const { rules } = game.view;
  const [pressed, setPressed] = useState<Species>();
  const chosen = rules.species.find((species) => species === pressed);
  return (
    <Sheet
      {...{ game, classOf, onClose }}
      className="games-guide"
      data-part={part}
      title={messages.guide}
    >
      <p aria-live="polite">
        {chosen
          ? `${messages.species[chosen].habit} ${remarks?.[chosen] ?? ''}`
          : `${game.texts(gardenSection).chooseSpecies} ${messages.guideNote(toPercent(rules.randomness))}`}
      </p>
      <ul className="games-species">
        {rules.species.map((species) => (
          <li key={species}>
            <button
              type="button"
              className={classOf('button')}
              aria-current={species === chosen}
              onClick={() => setPressed(species === chosen ? undefined : species)}
            >
              <Diagram species={species} />
              {messages.species[species].name}
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
