import { Markdown, Source } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import hooks from 'virtual:hooks';
import type { Field } from '../build/read-hooks';
import { groupOf, GROUPS } from '../support/groups';
import { isDark } from '../support/theme';
import { Heading } from './Doc';

const isGetter = ({ name }: Field): boolean => /^get\w+Props$/.test(name);
const isFunction = ({ type }: Field): boolean => type.startsWith('(');

function Fields({ title, fields }: { title: string; fields: Field[] }): ReactElement | null {
  if (!fields.length) return null;
  return (
    <>
      <Heading title={title} anchor={title.toLowerCase().replace(' ', '-')} depth={2} />
      <table className="manual-fields">
        <thead>
          <tr>
            <th>Name</th>
            <th>Type</th>
            <th>Description</th>
          </tr>
        </thead>
        <tbody>
          {fields.map(({ name, optional, type, description }) => (
            <tr key={name}>
              <th scope="row">{optional ? `${name}?` : name}</th>
              <td className="manual-type">{type}</td>
              <td>
                <Markdown>{description}</Markdown>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** A hook's page, made from its types and their comments. */
export function HookReference({ name }: { name: string }): ReactElement {
  const hook = hooks[name];
  if (!hook) throw new Error(`@games/react has no hook named ${name}.`);
  const { returns } = hook;
  const plain = returns.filter((field) => !isGetter(field));
  return (
    <>
      <Heading title={name} anchor={name} depth={1} />
      <Markdown>{hook.description}</Markdown>
      <Source
        dark={isDark}
        language="tsx"
        code={`import { ${name} } from '@games/react';\n\n${hook.example}`}
      />
      <p className="manual-type">{hook.signature}</p>
      {GROUPS.map((group) => (
        <Fields
          key={group}
          title={group}
          fields={hook.options.filter((field) => groupOf(field) === group)}
        />
      ))}
      <Fields title="State" fields={plain.filter((field) => !isFunction(field))} />
      <Fields title="Functions" fields={plain.filter(isFunction)} />
      <Fields title="Prop getters" fields={returns.filter(isGetter)} />
    </>
  );
}
