import * as Games from '@games/react';
import type { ElementType } from 'react';

const NOT_PARTS = /^(WordLock|(Mastermind|BugBuster)(Safari|Puzzle|Solver|SecretEntry)?(Root)?)$/;
const PROPS: Record<string, object> = {
  Button: { action: 'help' },
  Ending: { children: 'Ours' },
  Tools: { children: 'Ours' },
};

const names = Object.keys(Games).filter((name) => /^[A-Z]/.test(name) && !NOT_PARTS.test(name));
const given = new Set<string>();
Object.assign(window, { names, withoutElement: () => names.filter((name) => !given.has(name)) });

const partsOf = (family: RegExp) =>
  names
    .filter((name) => family.test(name))
    .map((name) => {
      const Part = Games[name as keyof typeof Games] as ElementType;
      const ref = (element: unknown) => void (element instanceof Element && given.add(name));
      return <Part key={name} ref={ref} {...PROPS[name.replace(/.*(?=[A-Z])/, '')]} />;
    });

/** Every exported part, each with a ref. */
export const Parts = () => (
  <div id="parts">
    <Games.Mastermind secret="89734" coach>
      {partsOf(/^Mastermind/)}
    </Games.Mastermind>
    <Games.BugBuster rules="habits" allowGiveUp>
      {partsOf(/^BugBuster(?!Safari)/)}
      <Games.BugBusterButton action="give-up" />
    </Games.BugBuster>
    <Games.BugBusterSafari allowGiveUp>
      {partsOf(/^BugBusterSafari/)}
      <Games.BugBusterSafariButton action="give-up" />
    </Games.BugBusterSafari>
  </div>
);
