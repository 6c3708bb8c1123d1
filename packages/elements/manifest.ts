// What the build adds for tools and translators: a Custom Elements Manifest, and the English catalogue as JSON.
import type { Plugin } from 'vite';
import { englishLanguage } from '../react/src/messages/catalogue.ts';
import { attributeFor, type PropReaders } from './src/attributes.ts';
import { EVENTS, PROPS, STATUS_EVENT } from './src/props.ts';

const ABOUT: Record<keyof typeof PROPS, [name: string, description: string]> = {
  mastermind: ['MastermindElement', 'Crack the password from the clues.'],
  puzzle: ['PuzzleElement', 'A few answered guesses, and the one code that fits them.'],
  'bug-buster': ['BugBusterElement', 'Predict where the bug hops.'],
  safari: ['SafariElement', 'Read each bug’s habit, and catch it.'],
};

function declare(
  game: keyof typeof PROPS,
): { name: string; tagName: string } & Record<string, unknown> {
  const props = Object.entries<PropReaders[string]>(PROPS[game]);
  const [name, description] = ABOUT[game];
  const methods = [
    'play',
    'giveUp',
    'end',
    'retry',
    'restart',
    ...(game === 'mastermind' ? ['undo'] : []),
  ];
  return {
    kind: 'class',
    customElement: true,
    tagName: `games-${game}`,
    name,
    description,
    attributes: props.flatMap(([fieldName, reader]) =>
      reader ? { name: attributeFor(fieldName), fieldName, type: { text: reader.type } } : [],
    ),
    members: [
      ...props.map(([prop]) => ({
        kind: 'field',
        name: prop,
        type: { text: `${name}['${prop}']` },
      })),
      ...methods.map((method) => ({ kind: 'method', name: method })),
    ],
    events: [...Object.values(EVENTS), STATUS_EVENT].map((event) => ({
      name: event,
      type: { text: 'CustomEvent' },
    })),
    slots: [
      {
        name: 'ending',
        description: 'Shown once the game is over. With data-when="won", only after a win.',
      },
      {
        name: 'story',
        description: 'In place of the game’s own ending. With data-when="won", only after a win.',
      },
    ],
  };
}

function manifest(): object {
  const declarations = (Object.keys(PROPS) as (keyof typeof PROPS)[]).map(declare);
  const exports = declarations.map(({ name, tagName }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name },
  }));
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path: 'dist/games.js', declarations, exports }],
  };
}

export const dataFiles: Plugin = {
  name: 'data-files',
  generateBundle() {
    const files = { 'custom-elements.json': manifest(), 'catalogue.json': englishLanguage() };
    for (const [fileName, data] of Object.entries(files))
      this.emitFile({ type: 'asset', fileName, source: JSON.stringify(data, undefined, 2) });
  },
};
