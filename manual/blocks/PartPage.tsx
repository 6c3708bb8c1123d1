import { Canvas, Markdown, Source } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import bugBusterLayout from '../../packages/react/src/bug-buster/DefaultLayout.tsx?raw';
import mastermindLayout from '../../packages/react/src/mastermind/DefaultLayout.tsx?raw';
import safariLayout from '../../packages/react/src/safari/DefaultLayout.tsx?raw';
import { isDark } from '../support/theme';
import { Heading } from './Doc';
import { FieldTable } from './Fields';
import { componentNamed, familyOf, IN_BOTH_GARDENS } from './parts';

const DEFAULT_LAYOUTS: Record<string, string> = {
  MastermindLayout: mastermindLayout,
  BugBusterLayout: bugBusterLayout,
  BugBusterSafariLayout: safariLayout,
};

/** Our source, with its imports as an app would write them. */
function asInAnApp(source: string): string {
  const OWN_IMPORTS = /(^import \{ [^}]+ \} from '\..+\n)+/m;
  return source.replace(OWN_IMPORTS, (imports) => {
    const names = imports.match(/\w+(?=,| \})/g)?.sort() ?? [];
    return `import {\n${names.map((name) => `  ${name},\n`).join('')}} from '@games/react';\n`;
  });
}

const linkTo = (game: string): string =>
  `[\`<${game}>\`](?path=/docs/components-${game.toLowerCase()}--docs)`;

function placeOf(part: string): string {
  const family = familyOf(part);
  const games: string[] = [family];
  if (family === 'Mastermind') games.push('MastermindPuzzle', 'WordLock');
  if (IN_BOTH_GARDENS.includes(part)) games.push('BugBusterSafari');
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(games.map(linkTo));
  return `It goes inside ${list}, or inside \`<${family}Root>\`.`;
}

function attributesOf(part: string): string {
  const family = familyOf(part);
  const name = part.slice(family.length).toLowerCase();
  const own = { root: '`data-game` and `data-status`', button: 'its action in `data-action`' }[
    name
  ];
  const page = `?path=/docs/components-${family.toLowerCase()}--docs#data-attributes`;
  return `It has ${own ?? `\`data-part="${name}"\``}. The game's page lists [the other attributes](${page}).`;
}

/** The page of a part or a root, made from its types and their comments. */
export function PartPage({ name, example }: { name: string; example: object }): ReactElement {
  const { description, element, props } = componentNamed(name);
  const layout = DEFAULT_LAYOUTS[name];
  return (
    <>
      <Heading title={name} anchor={name} depth={1} />
      <Markdown>{description}</Markdown>
      {element && <Markdown>{placeOf(name)}</Markdown>}
      <Canvas of={example} sourceState="shown" />
      <Heading title="Props" anchor="props" depth={2} />
      <Markdown>
        {`It takes a ref and the props of its \`<${element ?? 'div'}>\`, and ${props.length ? 'these:' : 'has none of its own.'}`}
      </Markdown>
      <FieldTable fields={props} areGiven />
      <Heading title="Data attributes" anchor="data-attributes" depth={2} />
      <Markdown>{attributesOf(name)}</Markdown>
      {layout && (
        <>
          <Heading title="The default layout" anchor="the-default-layout" depth={2} />
          <p>Copy it, delete what you do not want, and give it to the game as its child.</p>
          <Source dark={isDark} language="tsx" code={asInAnApp(layout)} />
        </>
      )}
    </>
  );
}
