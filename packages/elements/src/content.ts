// A page has no JSX, so what a component takes as a React node is given as text, a DOM node or a slot.
import { h, type VNode } from 'preact';

export const endingSlot = (text: unknown): VNode =>
  h('slot', { name: 'ending' }, typeof text === 'string' && h('p', null, text)) as VNode;

/** A symbol is on show in many places at once, so each has a copy. */
const copyOf = (node: Node): VNode =>
  h('span', {
    ref(holder: HTMLElement | null) {
      if (!holder?.firstChild?.isEqualNode(node)) holder?.replaceChildren(node.cloneNode(true));
    },
  }) as VNode;

export function withDrawnSymbols(symbols: unknown): unknown {
  if (!Array.isArray(symbols)) return symbols;
  return symbols.map((symbol?: { content?: unknown }) =>
    symbol?.content instanceof Node ? { ...symbol, content: copyOf(symbol.content) } : symbol,
  );
}
