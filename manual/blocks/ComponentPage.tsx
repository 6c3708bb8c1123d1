import {
  ArgTypes,
  Canvas,
  Description,
  Markdown,
  DocsContext,
  DocsStory,
  Story,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { useContext, type ReactElement, type ReactNode } from 'react';
import { Heading, Section } from './Doc';

type Props = {
  stories: { Playground: object; Parts: object };
  /** The heading in `components.md` that gives its parts. */
  anatomy: string;
  /** The heading in `theming.md` that gives its data attributes. */
  state: string;
  /** The heading in `accessibility.md` that gives its keys. */
  keys: string;
  children?: ReactNode;
};

export function ComponentPage({ stories, anatomy, state, keys, children }: Props): ReactElement {
  const { story } = useOf(stories.Playground, ['story']);
  const examples = useContext(DocsContext)
    .componentStories()
    .filter(({ name }) => name !== 'Playground' && name !== 'Parts');
  return (
    <>
      <Title />
      <Description />
      {children}
      <Canvas of={stories.Playground} sourceState="shown" />
      <Heading title="Anatomy" anchor="anatomy" depth={2} />
      <Story of={stories.Parts} />
      <Section file="components.md" title={anatomy} />
      <Heading title="Props" anchor="props" depth={2} />
      <Markdown>{`Try them in the [playground](?path=/story/${story.id}).`}</Markdown>
      <ArgTypes of={stories.Playground} />
      <Heading title="Data attributes" anchor="data-attributes" depth={2} />
      <Section file="theming.md" title="In every game" />
      <Section file="theming.md" title={state} />
      <Heading title="Keys" anchor="keys" depth={2} />
      <Section file="accessibility.md" title={keys} />
      <Heading title="Examples" anchor="examples" depth={2} />
      {examples.map(({ id, moduleExport }) => (
        <DocsStory key={id} of={moduleExport as object} expanded />
      ))}
    </>
  );
}
