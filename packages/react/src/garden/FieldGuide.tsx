import type { Species } from '@games/core/bug-buster';
import { useState, type ReactElement } from 'react';
import { gardenSection } from '../messages/sections/garden';
import { guideSection } from '../messages/sections/guide';
import { PlainButton } from '../primitives/Button';
import { lazyPanel } from '../primitives/lazy-panel';
import { Sheet } from '../primitives/Sheet';
import { Diagram } from './Diagram';
import { useGardenState } from './game';
import { toPercent } from './percent';

export type FieldGuideProps = {
  /** What the coach has to say about a species. */
  remarks?: Partial<Record<Species, string>>;
  /** Its `data-part`, unless it is inside a part already. */
  part?: 'guide';
};

/** Every habit as a picture, and one at a time in words. It can be closed if it was opened. */
export function FieldGuide({ remarks, part }: FieldGuideProps): ReactElement {
  const { rules, texts, onClose } = useGardenState(({ view, store, panel, showPanel }) => ({
    rules: view.rules,
    texts: store.wording.texts,
    onClose: panel === 'guide' ? showPanel : undefined,
  }));
  const messages = texts(guideSection);
  const [pressed, setPressed] = useState<Species>();
  const chosen = rules.species.find((species) => species === pressed);
  return (
    <Sheet onClose={onClose} className="games-guide" data-part={part} title={messages.guide}>
      <p aria-live="polite">
        {chosen
          ? `${messages.species[chosen].habit} ${remarks?.[chosen] ?? ''}`
          : `${texts(gardenSection).chooseSpecies} ${messages.guideNote(toPercent(rules.randomness))}`}
      </p>
      <ul className="games-species">
        {rules.species.map((species) => (
          <li key={species}>
            <PlainButton
              aria-current={species === chosen}
              onClick={() => setPressed(species === chosen ? undefined : species)}
            >
              <Diagram species={species} />
              {messages.species[species].name}
            </PlainButton>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

export default /* @__PURE__ */ lazyPanel(FieldGuide);
