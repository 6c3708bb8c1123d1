import {
  Canvas,
  Markdown,
  DocsContext,
  DocsStory,
  Story,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { Fragment, useContext, type ReactElement, type ReactNode } from 'react';
import { Heading, Section } from './Doc';
import { FieldTable, GroupedFields } from './Fields';
import { componentNamed, pageOf, partsOf, type Family } from './parts';

const STATES = ['Won', 'Lost', 'Waiting', 'Pending'];

type Props = {
  stories: { Playground: object; Parts: object };
  /** The game whose parts it takes as children, if it takes any. */
  family?: Family;
  /** The heading in `theming.md` that gives its data attributes. */
  state: string;
  /** The heading in `accessibility.md` that gives its keys. */
  keys: string;
  children?: ReactNode;
};

function Parts({ family }: { family?: Family }): ReactElement {
  if (!family)
    return (
      <Markdown>
        It has one layout, and takes no parts as children. Style it through [tokens, classes and
        data attributes](?path=/docs/guides-theming--docs).
      </Markdown>
    );
  return (
    <>
      <p>
        Children replace the default layout. Each part takes a ref, its element’s props and those
        below.
      </p>
      {partsOf(family).map((name) => (
        <Fragment key={name}>
          <Heading title={name} anchor={name.toLowerCase()} depth={3} />
          <Markdown>{`${componentNamed(name).description} [See an example](${pageOf(name)}).`}</Markdown>
          <FieldTable fields={componentNamed(name).props} areGiven />
        </Fragment>
      ))}
    </>
  );
}

function Stories({
  title,
  shows,
}: {
  title: string;
  shows: (name: string) => boolean;
}): ReactElement | null {
  const stories = useContext(DocsContext)
    .componentStories()
    .filter(({ name }) => shows(name));
  if (!stories.length) return null;
  return (
    <>
      <Heading title={title} anchor={title.toLowerCase()} depth={2} />
      {stories.map(({ id, moduleExport }) => (
        <DocsStory key={id} of={moduleExport as object} expanded />
      ))}
    </>
  );
}

export function ComponentPage({ stories, family, state, keys, children }: Props): ReactElement {
  const { story } = useOf(stories.Playground, ['story']);
  const { description, props } = componentNamed(story.title.replace('Components/', ''));
  return (
    <>
      <Title />
      <Markdown>{description}</Markdown>
      {children}
      <Canvas of={stories.Playground} sourceState="shown" />
      <Heading title="Props" anchor="props" depth={2} />
      <Markdown>{`Try them in the [playground](?path=/story/${story.id}). A ref and the props of a \`div\` go to the root.`}</Markdown>
      <GroupedFields fields={props} depth={3} />
      <Heading title="Parts" anchor="parts" depth={2} />
      <Story of={stories.Parts} />
      <Parts family={family} />
      <Heading title="Data attributes" anchor="data-attributes" depth={2} />
      <Section file="theming.md" title="In every game" />
      <Section file="theming.md" title={state} />
      <Heading title="Keys" anchor="keys" depth={2} />
      <Section file="accessibility.md" title={keys} />
      <Stories
        title="Examples"
        shows={(name) => !['Playground', 'Parts', ...STATES].includes(name)}
      />
      <Stories title="States" shows={(name) => STATES.includes(name)} />
    </>
  );
}
