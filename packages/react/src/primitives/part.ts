import { forwardRef } from 'react';
import type {
  ComponentPropsWithoutRef,
  ComponentRef,
  ForwardRefExoticComponent,
  JSX,
  ReactElement,
  RefAttributes,
} from 'react';
import { useGameStore } from './context';
import type { PropsOf } from './merge-props';
import type { Optional } from './options';

type Tag = keyof JSX.IntrinsicElements;

/** A part takes its element's props and a ref. */
export type Part<Element extends Tag, Own = unknown> = ForwardRefExoticComponent<
  Omit<ComponentPropsWithoutRef<Element>, 'children' | keyof Own> &
    Optional<Own> &
    RefAttributes<ComponentRef<Element>>
>;

/**
 * `render` gets the host's props with the ref among them, ready to merge. It must hand them to an
 * element or another part, since React 18 gives no ref to a plain function.
 */
export function definePart<Element extends Tag, Own = unknown>(
  name: string,
  render: (props: Omit<PropsOf<Element>, keyof Own> & Own) => ReactElement | null,
): Part<Element, Own> {
  const part = forwardRef(function Part(props, ref) {
    useGameStore(/^(Mastermind|BugBuster)/.exec(name)?.[0], `<${name}>`);
    return render({ ...props, ref } as never);
  });
  part.displayName = name;
  return part as Part<Element, Own>;
}
