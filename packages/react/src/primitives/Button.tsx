import { Children, cloneElement, useMemo, version } from 'react';
import type { ComponentProps, ReactElement, ReactNode, Ref } from 'react';
import { useClassOf, yours } from './context';
import { oncePerTap } from './double-tap';
import { Icon } from './Icon';
import { mergeProps, type PropsOf } from './merge-props';
import { definePart } from './part';
import { joinRefs } from './refs';

/** One of our buttons, as data. */
export type ButtonLook = {
  /** The game's props for it, with its handler. */
  props: ComponentProps<'button'> | PropsOf<'button'>;
  label: string;
  /** A path for `Icon`. Unless the button is a tool, the picture takes the label's place. */
  icon?: string;
  /** A picture that the CSS shows in the label's place where there is no room for a word. */
  spareIcon?: string;
  /** A quiet button with a picture and a word, for the row of tools. */
  isTool?: boolean;
  className?: string;
};

export type AsChild = {
  /**
   * Gives the button's behaviour to your own element, its one child, in place of ours. The child
   * must pass on its props and ref.
   * @default false
   */
  asChild?: boolean;
  /** Takes the place of our label. */
  children?: ReactNode;
};

/**
 * With a host's class on it, our rule for a button is no heavier than that class, and so a reset's
 * `[type='button']` could take its fill away. A button that belongs to no form needs no type.
 */
function outOfResetsReach(props: ComponentProps<'button'>): ComponentProps<'button'> {
  const isAtRisk = props.type === 'button' && props.className?.includes('games-yours');
  return isAtRisk ? { ...props, type: undefined, form: '' } : props;
}

type Child = ReactElement<PropsOf<'button'>> & { ref?: Ref<HTMLButtonElement> };

/** The child's props come last, as a host's do in a prop getter. */
function YourButton({ child, own }: { child: Child; own: ComponentProps<'button'> }): ReactElement {
  const childRef = version.startsWith('18.') ? child.ref : child.props.ref;
  const ref = useMemo(() => joinRefs(own.ref, childRef), [own.ref, childRef]);
  return cloneElement(child, { ...mergeProps<'button'>(own, child.props), ref });
}

function GameButton({
  look,
  asChild,
  children,
  ...given
}: PropsOf<'button'> & AsChild & { look: ButtonLook }): ReactElement {
  const classOf = useClassOf();
  const { label, icon, isTool, className } = look;
  const { 'aria-label': _, ...behaviour } = look.props;
  const own: PropsOf<'button'> = { type: 'button', ...behaviour, children: label };
  if (asChild)
    return <YourButton child={Children.only(children) as Child} own={mergeProps(own, given)} />;

  // With a label of its own, it is a plain button.
  const hasOurLabel = children === undefined;
  own.className = classOf('button', hasOurLabel || !icon ? className : undefined);
  if (isTool && hasOurLabel) own['data-tool'] = '';
  const picture = icon ?? look.spareIcon;
  const isPictureAlone = icon && !isTool;
  if (!hasOurLabel) own.children = children;
  else if (picture) {
    own.children = (
      <>
        <Icon path={picture} />
        {!isPictureAlone && <span>{label}</span>}
      </>
    );
    if (isPictureAlone) own['aria-label'] = label;
  }
  const props = mergeProps<'button'>(own, { ...given, className: yours(given.className) });
  return <button {...outOfResetsReach(props)} />;
}

/** Draws one of a game's buttons, with the host's props over the game's. */
export const Button = /* @__PURE__ */ definePart<'button', AsChild & { look: ButtonLook }>(
  'Button',
  GameButton,
);

/** A button inside a panel, which a host does not arrange. With no `onClick` it is shown, but cannot be pressed. */
export function PlainButton({ onClick, className, ...props }: PropsOf<'button'>): ReactElement {
  const all = outOfResetsReach({
    type: 'button',
    'aria-disabled': !onClick || undefined,
    ...props,
    className: useClassOf()('button', className),
    onClick: onClick && oncePerTap(onClick),
  });
  return <button {...all} />;
}
