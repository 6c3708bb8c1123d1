import type { Args, Decorator } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';

function BadProps({ error }: FallbackProps): ReactElement {
  return (
    <p role="alert" className="manual-bad-props">
      <b>With these props the component throws:</b> {(error as Error).message}
    </p>
  );
}

/** The page behind every story, in the toolbar's theme. */
export const withStage: Decorator = (Story, { globals, viewMode, parameters }) =>
  parameters.stage === false ? (
    <Story />
  ) : (
    <div
      className="manual-stage"
      data-theme={globals.theme as string}
      data-view={viewMode}
      data-for-skin={globals.skin as string}
    >
      <Story />
    </div>
  );

const TEXT_PROPS = ['secret', 'seed', 'storageKey', 'className'];

/** Storybook reads the digits of a text control back from the address as a number. */
const withTextAsText = (args: Args): Args =>
  Object.fromEntries(
    Object.entries<unknown>(args).map(([name, value]) => [
      name,
      TEXT_PROPS.includes(name) && typeof value === 'number' ? String(value) : value,
    ]),
  );

/** The toolbar's skin, unless the story or its controls choose one. */
const withSkin = (args: Args, skin: unknown): Args =>
  skin === 'plain' && !args.skin ? { ...args, skin } : args;

/** A half-typed secret is impossible. This says why, and brings the game back at the next change. */
export const withRecovery: Decorator = (Story, { args, globals }) => (
  <ErrorBoundary FallbackComponent={BadProps} resetKeys={[JSON.stringify(args)]}>
    <Story args={withSkin(withTextAsText(args), globals.skin)} />
  </ErrorBoundary>
);
