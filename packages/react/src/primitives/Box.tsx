import { useRef, useState, type ReactElement } from 'react';
import { useAnyGame } from './game';
import { mergeProps, type PropsOf } from './merge-props';
import { useEffectBeforePaint } from './use-store';

/** More room shows more, which may need more room again. */
const MOST_TRIES = 3;

/**
 * A size container cannot grow with its content. This asks for the height that a host's ending or
 * very large text needs. If the host has fixed the height, the content scrolls as a last resort.
 */
function makeRoom(box: HTMLElement): void {
  const content = box.firstElementChild as HTMLElement;
  const spills = (): boolean => content.offsetHeight > box.offsetHeight + 1;
  const { scrollTop } = box;
  box.style.removeProperty('--_needed');
  box.removeAttribute('data-overflows');
  for (let tries = 0; tries < MOST_TRIES && spills(); tries++)
    box.style.setProperty('--_needed', `${content.offsetHeight}px`);
  box.toggleAttribute('data-overflows', spills());
  box.scrollTop = scrollTop;
}

function leastHeightOf(content: HTMLElement): number {
  content.style.minHeight = '0';
  const height = content.offsetHeight;
  content.style.minHeight = '';
  return height;
}

/** Keeps the box around `content` as tall as it needs, until the function that it returns is called. */
function keepRoom(content: HTMLElement): (() => void) | undefined {
  // An observer hears only of its own window, and a host may draw the game in another.
  const view = content.ownerDocument.defaultView;
  if (!view?.ResizeObserver) return undefined;
  const box = content.parentElement as HTMLElement;
  const needed = (): number => parseFloat(box.style.getPropertyValue('--_needed'));
  const watched = new WeakSet<Element>();
  let frame = 0;
  const observer = new view.ResizeObserver(() => {
    view.cancelAnimationFrame(frame);
    frame = view.requestAnimationFrame(measure);
  });
  function measure(): void {
    const isJustRight = needed() === box.offsetHeight && needed() === leastHeightOf(content);
    if (!isJustRight) makeRoom(box);
    // Content that has shrunk still fills the box, so only what is in it can tell.
    for (const part of needed() ? content.querySelectorAll('*') : []) {
      if (!watched.has(part)) observer.observe(part);
      watched.add(part);
    }
  }
  observer.observe(content);
  if (needed()) measure();
  return () => {
    observer.disconnect();
    view.cancelAnimationFrame(frame);
  };
}

/** Goes up when a game opens that was over already. Drawn afresh, its ending shifts nothing on the page. */
function useOpenings(endedEarlier: boolean): number {
  const [seen, see] = useState({ endedEarlier, count: 0 });
  if (seen.endedEarlier !== endedEarlier)
    see({ endedEarlier, count: seen.count + Number(endedEarlier) });
  return seen.count;
}

/**
 * A default layout's box. It has a height of its own, unless the root is given one, and the
 * `content` inside lays itself out by that height.
 */
export function useBox(
  box: PropsOf<'div'>,
  { children, ...props }: PropsOf<'div'>,
  content: string,
): ReactElement {
  const { endedEarlier, screen } = useAnyGame(({ endedEarlier, view, topPanel }) => ({
    endedEarlier,
    screen: `${view.status} ${topPanel} ${endedEarlier}`,
  }));
  const ref = useRef<HTMLDivElement>(null);
  useEffectBeforePaint(() => (ref.current ? keepRoom(ref.current) : undefined), [screen]);
  return (
    <div {...mergeProps<'div'>({ ...box, 'data-part': 'layout' }, props)}>
      <div key={useOpenings(endedEarlier)} className={content} ref={ref}>
        {children}
      </div>
    </div>
  );
}
