import { Markdown } from '@storybook/addon-docs/blocks';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { withManualLinks } from './links';
import { sectionsOf, type Section as Cut } from './sections';

const FILES = import.meta.glob<string>('../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function read(file: string): Cut[] {
  const text = FILES[`../../docs/${file}`];
  if (!text) throw new Error(`There is no docs/${file}.`);
  return sectionsOf(withManualLinks(text, file));
}

/** The Markdown under one heading of a file in `docs/`. */
function textUnder(file: string, title: string): string {
  const section = read(file).find((candidate) => candidate.title === title);
  if (!section) throw new Error(`docs/${file} has no heading "${title}".`);
  return section.body;
}

export function Heading({ title, anchor, depth }: Omit<Cut, 'body'>): ReactElement {
  return <Markdown options={{ slugify: () => anchor }}>{`${'#'.repeat(depth)} ${title}`}</Markdown>;
}

export function Section({ file, title }: { file: string; title: string }): ReactElement {
  return <Markdown>{textUnder(file, title)}</Markdown>;
}

type Props = {
  file: string;
  /** `false` starts at the file's second heading. */
  titled?: boolean;
  /** What to show at the end of a section, by its title. */
  after?: Record<string, ReactNode>;
};

/** A whole file from `docs/`, so that each topic is written once. */
export function Doc({ file, titled = true, after }: Props): ReactElement {
  const sections = read(file).slice(titled ? 0 : 1);
  return (
    <>
      {sections.map(({ body, ...heading }) => (
        <Fragment key={heading.anchor}>
          <Heading {...heading} />
          <Markdown>{body}</Markdown>
          {after?.[heading.title]}
        </Fragment>
      ))}
    </>
  );
}
