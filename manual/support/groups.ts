import type { StrictArgTypes } from 'storybook/internal/types';

type Prop = { name: string; description?: string };

/** The heading that a prop or option stands under, in the order they are shown. */
export const GROUPS = ['Options', 'Events', 'Controlled mode'] as const;

export function groupOf({ name, description }: Prop): (typeof GROUPS)[number] {
  if (description?.startsWith('Controlled mode')) return 'Controlled mode';
  return /^on[A-Z]/.test(name) ? 'Events' : 'Options';
}

/** Sorts a component's props into groups, for its controls. */
export function groupProps({ argTypes }: { argTypes: StrictArgTypes }): StrictArgTypes {
  const props = Object.entries(argTypes).sort(([a], [b]) => a.localeCompare(b));
  return Object.fromEntries(
    GROUPS.flatMap((category) =>
      props
        .filter(([, prop]) => groupOf(prop) === category)
        .map(([name, prop]) => [name, { ...prop, table: { ...prop.table, category } }]),
    ),
  );
}
// Storybook reads the props from the source in its first pass.
groupProps.secondPass = true;
