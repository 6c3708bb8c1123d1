import { createGame, toView, type Rules, type Species, type View } from '@games/core/bug-buster';
import type { ReactElement } from 'react';
import { Diagram } from './Diagram';
import type { GuideMessages } from './messages';

/** The habit draws its own diagram. This seed sets every species off in a way that shows it well. */
function specimen(species: Species): View {
  const rules = {
    width: 5,
    height: 4,
    start: { x: 1, y: 3 },
    mayStay: false,
    species: [species],
    watch: 4,
    randomness: 0,
  };
  return toView(createGame({ rules, seed: '13' }));
}

export function FieldGuide({
  rules,
  messages,
}: {
  rules: Rules;
  messages: GuideMessages;
}): ReactElement {
  return (
    <details className="games-details" open>
      <summary>{messages.guide}</summary>
      <ul className="games-species">
        {rules.species.map((species) => (
          <li key={species}>
            <Diagram view={specimen(species)} />
            <p className="games-aside">
              <b>{messages.species[species].name}</b> {messages.species[species].habit}
            </p>
          </li>
        ))}
      </ul>
      <p className="games-aside">{messages.guideNote(Math.round(rules.randomness * 100))}</p>
    </details>
  );
}
