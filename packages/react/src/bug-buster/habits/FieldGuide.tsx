import type { Rules } from '@games/core/bug-buster';
import type { ReactElement } from 'react';
import { Diagram } from './Diagram';
import type { GuideMessages } from './messages';

export function FieldGuide({
  rules,
  messages,
}: {
  rules: Pick<Rules, 'species' | 'randomness'>;
  messages: GuideMessages;
}): ReactElement {
  return (
    <details className="games-details" open>
      <summary>{messages.guide}</summary>
      <ul className="games-species">
        {rules.species.map((species) => (
          <li key={species}>
            <Diagram species={species} />
            <p className="games-aside">
              <b>{messages.species[species].name}</b> {messages.species[species].habit}
            </p>
          </li>
        ))}
      </ul>
      <p className="games-aside">
        {messages.guideNote(Math.round(rules.randomness * 100))} {messages.noHabit}
      </p>
    </details>
  );
}
