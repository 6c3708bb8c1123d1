import { presets } from '@games/core/mastermind';
import { bugBusterEs, mastermindEs } from '@games/react/locales/es';
import { bugBusterFr, mastermindFr } from '@games/react/locales/fr';
import type { ArgTypes } from '@storybook/react-vite';

type Control = ArgTypes[string];

/** A list of named samples, for a prop whose value cannot be typed in. */
export const oneOf = (mapping: Record<string, unknown>): Control => ({
  control: 'select',
  options: Object.keys(mapping),
  mapping,
});

const text: Control = { control: 'text', mapping: { '': undefined } };
const none: Control = { control: false };

const picture = (emoji: string): string =>
  `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'><text x='10' y='15' font-size='15' text-anchor='middle'>${emoji}</text></svg>`;

export const BEE = { alive: picture('🐝'), winning: picture('🥳'), killed: picture('💥') };

export const rootControls: ArgTypes = {
  className: text,
  classNames: none,
  style: oneOf({
    narrow: { maxWidth: '22rem' },
    'pink and square': { '--games-accent': '#a8145a', '--games-radius': '0px' },
  }),
};

export const playControls: ArgTypes = {
  seed: text,
  storageKey: text,
  storage: none,
  ending: text,
  actionsRef: none,
};

/** These mean something only beside a host's own `view`. */
export const hostControls: ArgTypes = { view: none, gameId: none, hintsUsed: none };

export const mastermindControls: ArgTypes = {
  rules: { control: 'select', options: Object.keys(presets) },
  messages: oneOf({ Spanish: mastermindEs, French: mastermindFr }),
};

export const pegControls: ArgTypes = {
  symbols: oneOf({ fruit: [...'🍓🍋🍇🍏🍊🍒🍌🥝🍑🍍'], suits: [...'♠♥♦♣★☀☂☾♪✿'] }),
};

export const boardControls: ArgTypes = { secret: text, children: none };

export const gardenControls: ArgTypes = {
  messages: oneOf({ Spanish: bugBusterEs, French: bugBusterFr }),
  images: oneOf({ bee: BEE }),
};

/** For a story whose `rules` are an object to edit. */
export const editableRules: ArgTypes = {
  rules: { control: 'object', options: undefined },
};
