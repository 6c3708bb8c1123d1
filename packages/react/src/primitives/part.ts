import { forwardRef } from 'react';
import type {
  ComponentPropsWithoutRef,
  ComponentRef,
  ForwardRefExoticComponent,
  JSX,
  ReactElement,
  RefAttributes,
} from 'react';
import type { PropsOf } from './merge-props';

type Tag = keyof JSX.IntrinsicElements;

/** A part takes its element's props and a ref. */
export type Part<Element extends Tag, Own = unknown> = ForwardRefExoticComponent<
  Omit<ComponentPropsWithoutRef<Element>, 'children'> & Own & RefAttributes<ComponentRef<Element>>
>;

/** Your own classes for the elements inside the parts. They are added to ours. */
export type ClassNames = Partial<
  Record<'row' | 'hole' | 'peg' | 'clue' | 'key' | 'cell' | 'bug' | 'button', string>
>;

/** Our class for an element, and the host's. */
export type ClassOf = (name: keyof ClassNames, more?: string) => string;

export const classesFrom =
  (classNames: ClassNames = {}): ClassOf =>
  (name, more) =>
    [`games-${name}`, more, classNames[name]].filter(Boolean).join(' ');

/** `render` gets the host's props with the ref among them, ready to merge. */
export function definePart<Element extends Tag, Own = unknown>(
  name: string,
  render: (props: PropsOf<Element> & Own) => ReactElement | null,
): Part<Element, Own> {
  const part = forwardRef((props, ref) => render({ ...props, ref } as PropsOf<Element> & Own));
  part.displayName = name;
  return part as Part<Element, Own>;
}
