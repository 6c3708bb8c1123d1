// A page has no JSX, so what a component takes as a React node is given as text, a DOM node or a slot.
import { h, type VNode } from 'preact';

export const endingSlot = (text: unknown): VNode =>
  h('slot', { name: 'ending' }, typeof text === 'string' && h('p', null, text)) as VNode;

type Result = { view: { status: string } };
export type RenderEnding = (result: Result) => unknown;

/** A node that was made anew at each render would lose its focus and its state. */
const stories = new WeakMap<object, { render?: RenderEnding; story: unknown }>();

function drawStory(story: unknown): unknown {
  if (!(story instanceof Node)) return story;
  const nodes = story instanceof DocumentFragment ? [...story.childNodes] : [story];
  return h('div', { ref: (holder: HTMLElement | null) => holder?.replaceChildren(...nodes) });
}

/** The component's `renderEnding`: the page's function, or else its children with `slot="story"`. */
export function storyFor(element: Element, render?: RenderEnding): RenderEnding {
  return (result) => {
    const { view } = result;
    if (stories.get(view)?.render !== render)
      stories.set(view, { render, story: drawStory(render?.(result)) });
    const unmet = view.status === 'won' ? '' : ':not([data-when="won"])';
    const isSlotted = element.querySelector(`:scope > [slot="story"]${unmet}`);
    return stories.get(view)?.story || (isSlotted && h('slot', { name: 'story' }));
  };
}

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
