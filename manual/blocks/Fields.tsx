import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import type { Field } from '../build/read-api';
import { groupOf, GROUPS } from '../support/groups';
import { Heading } from './Doc';

const IS_CODE = /^(true|false|\d+|'\w+'|localStorage)$/;

function defaultOf({ optional, defaultValue }: Field): string {
  if (!optional) return 'none (required)';
  return IS_CODE.test(defaultValue) ? `\`${defaultValue}\`` : defaultValue;
}

type TableProps = {
  fields: Field[];
  /** They are props or options, and so have defaults. */
  areGiven?: boolean;
};

export function FieldTable({ fields, areGiven }: TableProps): ReactElement | null {
  if (!fields.length) return null;
  const hasDefaults = areGiven && fields.some(defaultOf);
  return (
    <table className="manual-fields">
      <thead>
        <tr>
          <th>Name</th>
          <th>Description and type</th>
          {hasDefaults && <th>Default</th>}
        </tr>
      </thead>
      <tbody>
        {fields.map((field) => (
          <tr key={field.name}>
            <th scope="row">{field.optional && !areGiven ? `${field.name}?` : field.name}</th>
            <td>
              <Markdown>{field.description}</Markdown>
              <div className="manual-type">{field.type}</div>
            </td>
            {hasDefaults && (
              <td data-default={defaultOf(field)}>
                <Markdown>{defaultOf(field)}</Markdown>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type Props = TableProps & { title: string; depth?: number };

export function Fields({ title, depth = 2, ...table }: Props): ReactElement | null {
  if (!table.fields.length) return null;
  return (
    <>
      <Heading title={title} anchor={title.toLowerCase().replace(' ', '-')} depth={depth} />
      <FieldTable {...table} />
    </>
  );
}

/** A game's props or a hook's options, by name under each group's heading. */
export function GroupedFields({ fields, depth }: { fields: Field[]; depth: number }): ReactElement {
  const sorted = [...fields].sort(
    (a, b) => Number(a.optional) - Number(b.optional) || a.name.localeCompare(b.name),
  );
  return (
    <>
      {GROUPS.map((group) => (
        <Fields
          key={group}
          title={group}
          depth={depth}
          fields={sorted.filter((field) => groupOf(field) === group)}
          areGiven
        />
      ))}
    </>
  );
}
