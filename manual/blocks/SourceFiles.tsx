import { Source } from '@storybook/addon-docs/blocks';
import { Fragment, type ReactElement } from 'react';
import { isDark } from '../support/theme';
import { Heading } from './Doc';

const FILES = import.meta.glob<string>(['../../examples/*/*', '!**/*.test.*'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Every file in one folder of `examples/`. */
export function SourceFiles({ folder }: { folder: string }): ReactElement {
  const prefix = `../../examples/${folder}/`;
  const files = Object.entries(FILES).filter(([path]) => path.startsWith(prefix));
  return (
    <>
      {files.map(([path, code]) => {
        const name = path.slice(prefix.length);
        return (
          <Fragment key={name}>
            <Heading title={name} anchor={name} depth={2} />
            <Source dark={isDark} code={code} language={name.endsWith('.css') ? 'css' : 'tsx'} />
          </Fragment>
        );
      })}
    </>
  );
}
