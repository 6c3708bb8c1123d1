import { elementFor } from './element';
import { KINDS } from './kinds';
import { exposeParts } from './parts';

export type { BugBusterElement, MastermindElement, PuzzleElement, SafariElement } from './types';

// A server that renders the host's page has no custom elements.
if (typeof customElements !== 'undefined') {
  exposeParts();
  for (const [name, kind] of Object.entries(KINDS)) {
    // The script may be on the page twice.
    if (!customElements.get(`games-${name}`))
      customElements.define(`games-${name}`, elementFor(kind));
  }
}
