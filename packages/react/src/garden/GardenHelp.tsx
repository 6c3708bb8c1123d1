import type { Rules } from '@games/core/bug-buster';
import { BUG_WORTH, catchesToWin, reachableFrom } from '@games/core/internal';
import type { Rules as SafariRules } from '@games/core/safari';
import { useState, type ReactElement } from 'react';
import { gardenHelpSection, type GardenHelpMessages } from '../messages/sections/garden-help';
import { guideSection, type GuideMessages } from '../messages/sections/guide';
import { traySection } from '../messages/sections/tray';
import { PlainButton } from '../primitives/Button';
import { lazyPanel } from '../primitives/lazy-panel';
import { Sheet } from '../primitives/Sheet';
import { useGardenState } from './game';
import { Diagram, Patch, PATCH, placedAt } from './Diagram';
import { toPercent } from './percent';

export type GardenHelpProps = {
  /** A game's own addition to the details. */
  footnote?: string;
};

type Messages = GardenHelpMessages & GuideMessages;
type Props = { rules: Rules | SafariRules; messages: Messages };

function sentencesOf({ rules, messages }: Props): string[] {
  if ('bugs' in rules)
    return [
      messages.helpSafari(rules.bugs, BUG_WORTH),
      messages.helpCosts(rules.watchCost, rules.missCost),
      messages.helpToWin(catchesToWin(rules)),
    ];
  return [
    rules.species.length ? messages.helpHabit : messages.helpPick,
    messages.helpChances(rules.maxTurns),
  ];
}

function Example({ rules, messages }: Props): ReactElement {
  const [species] = rules.species;
  if (species) {
    const { name, habit } = messages.species[species];
    return (
      <div className="games-worked">
        <Diagram species={species} foretells />
        <p>
          <b>{messages.helpExample(name)}</b> {habit} {messages.helpRing}
        </p>
      </div>
    );
  }
  const bug = { x: 3, y: 3 };
  const cells = reachableFrom(bug, { ...PATCH, mayStay: rules.mayStay });
  return (
    <div className="games-worked">
      <Patch bug={bug}>
        {cells.map((cell, index) => (
          <span key={index} className="games-in-reach" style={placedAt(cell)} />
        ))}
      </Patch>
      <p>{(rules.mayStay ? messages.helpStays : messages.helpMoves)(cells.length)}</p>
    </div>
  );
}

/** The rules of Bug Buster or the safari, and one worked example. The rare cases are a step further. */
function GardenHelp({ footnote }: GardenHelpProps): ReactElement {
  const { rules, texts, showPanel } = useGardenState(({ view, store, showPanel }) => ({
    rules: view.rules as Rules | SafariRules,
    texts: store.wording.texts,
    showPanel,
  }));
  const messages = { ...texts(guideSection), ...texts(gardenHelpSection) };
  const [showsDetails, setShowsDetails] = useState(false);
  const details = [messages.guideNote(toPercent(rules.randomness)), messages.noHabit, footnote];
  return (
    <Sheet title={texts(traySection).help} onClose={showPanel} data-part="help">
      <div className="games-rules" aria-live="polite">
        {showsDetails ? (
          details.map((detail) => detail && <p key={detail}>{detail}</p>)
        ) : (
          <>
            <p>{sentencesOf({ rules, messages }).join(' ')}</p>
            <Example rules={rules} messages={messages} />
          </>
        )}
      </div>
      {rules.species.length > 0 && (
        <PlainButton
          className="games-details-button"
          onClick={() => setShowsDetails(!showsDetails)}
        >
          {showsDetails ? messages.helpBack : messages.helpDetails}
        </PlainButton>
      )}
    </Sheet>
  );
}

export default /* @__PURE__ */ lazyPanel(GardenHelp);
