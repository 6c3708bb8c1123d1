import { Markdown, Source } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import api from 'virtual:api';
import type { Field } from '../build/read-api';
import { isDark } from '../support/theme';
import { Heading } from './Doc';
import { Fields, GroupedFields } from './Fields';

const isGetter = ({ name }: Field): boolean => /^get\w+Props$/.test(name);
const isFunction = ({ type }: Field): boolean => type.startsWith('(');

/** A hook's page, made from its types and their comments. */
export function HookReference({ name }: { name: string }): ReactElement {
  const hook = api.hooks[name];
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
      <GroupedFields fields={hook.options} depth={2} />
      <Fields title="State" fields={plain.filter((field) => !isFunction(field))} />
      <Fields title="Functions" fields={plain.filter(isFunction)} />
      <Fields title="The hint" fields={hook.hint} />
      <Fields title="Prop getters" fields={returns.filter(isGetter)} />
    </>
  );
}
