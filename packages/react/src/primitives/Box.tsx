import { useRef, useState, type ReactElement, type RefObject } from 'react';
import { useAnyGame } from './game';
import { mergeProps, type PropsOf } from './merge-props';
import { useResize } from './use-resize';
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
  box.style.removeProperty('--_needed');
  box.removeAttribute('data-overflows');
  for (let tries = 0; tries < MOST_TRIES && spills(); tries++)
    box.style.setProperty('--_needed', `${content.offsetHeight}px`);
  box.toggleAttribute('data-overflows', spills());
}

function useRoomToGrow(content: RefObject<HTMLElement | null>, screen: string): void {
  const measure = (): void => makeRoom(content.current?.parentElement as HTMLElement);
  const measureSoon = (): void => void requestAnimationFrame(() => content.current && measure());
  useResize(content, measureSoon, screen);
  // Content that has shrunk still fills the box, so no observer would hear of it.
  useEffectBeforePaint(() => {
    if (content.current?.parentElement?.style.getPropertyValue('--_needed')) measure();
  }, [screen]);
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
  useRoomToGrow(ref, screen);
  return (
    <div {...mergeProps<'div'>({ ...box, 'data-part': 'layout' }, props)}>
      <div key={useOpenings(endedEarlier)} className={content} ref={ref}>
        {children}
      </div>
    </div>
  );
}
