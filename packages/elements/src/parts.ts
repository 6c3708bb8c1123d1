import type { ClassNames } from '@games/react';
import { options, type VNode } from 'preact';

type Props = { className?: string; 'data-part'?: string; 'data-game'?: string; part?: string };

const CLASSES: (keyof ClassNames | 'card')[] = [
  'card',
  'row',
  'hole',
  'peg',
  'clue',
  'key',
  'cell',
  'bug',
  'button',
];

function partsOf(props: Props): string {
  const classes = props.className?.split(' ') ?? [];
  return [
    props['data-game'] && 'root',
    props['data-part'],
    ...CLASSES.filter((name) => classes.includes(`games-${name}`)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Gives `::part` the names that React hosts reach through `data-part` and `classNames`. Our Preact is our own copy. */
export function exposeParts(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode: VNode<Props>) => {
    const part = typeof vnode.type === 'string' && partsOf(vnode.props);
    if (part) vnode.props.part = part;
    next?.(vnode);
  };
}
