import type { Decorator } from '@storybook/react-vite';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

function partsIn(element: Element): string[] {
  const parts = [...element.querySelectorAll<HTMLElement>('[data-part]')];
  const shown = parts.filter((part) => part.offsetHeight > 1);
  return [...new Set(shown.map((part) => part.dataset.part ?? ''))];
}

/** Names the parts that a live game has on show, and outlines the chosen one. */
function Anatomy({ children }: { children: ReactNode }): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const [parts, setParts] = useState<string[]>([]);
  const [chosen, setChosen] = useState('board');

  useEffect(() => {
    const element = stage.current as HTMLDivElement;
    const list = (): void => setParts(partsIn(element));
    const observer = new MutationObserver(list);
    observer.observe(element, { childList: true, subtree: true });
    list();
    return () => observer.disconnect();
  }, []);

  return (
    <div className="manual-anatomy">
      <style>{`.manual-anatomy [data-part='${chosen}'] { outline: 3px dashed #e0218a; outline-offset: -2px; }`}</style>
      <div role="group" aria-label="Parts">
        <code>data-part=</code>
        {parts.map((part) => (
          <button
            key={part}
            type="button"
            aria-pressed={part === chosen}
            onClick={() => setChosen(part)}
            onPointerEnter={() => setChosen(part)}
          >
            {part}
          </button>
        ))}
      </div>
      <div ref={stage}>{children}</div>
    </div>
  );
}

export const withAnatomy: Decorator = (Story) => (
  <Anatomy>
    <Story />
  </Anatomy>
);
