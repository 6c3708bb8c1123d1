// Compiled with `exactOptionalPropertyTypes`, under which a div's optional props still take `undefined`.
import type * as Games from '@games/react';
import { Mastermind } from '@games/react';
import type { JSXElementConstructor } from 'react';

type Exports = typeof Games;
type Components = Extract<keyof Exports, `Mastermind${string}` | `BugBuster${string}`>;

/** The optional props that refuse `undefined`. */
type Strict<Props> = {
  [Key in keyof Props]-?: object extends Pick<Props, Key>
    ? Record<Key, undefined> extends Pick<Props, Key>
      ? never
      : Key
    : never;
}[keyof Props];

type StrictIn<Component> =
  Component extends JSXElementConstructor<infer Props> ? Strict<Props> : 'is no component';

type Faults = { [Name in Components]: `${Name} ${StrictIn<Exports[Name]> & string}` }[Components];

// The error names each component and prop that is at fault.
export const none = (fault: Faults): never => fault;

// It finds such a prop, so the option is on.
export const found: Strict<{ seed?: string }> = 'seed';

export const Seeded = ({ text }: { text?: string }) => <Mastermind seed={text} />;
