import { useEffect, useRef, type RefObject } from 'react';

/** A sheet may hide the tool that opened it, so it takes the focus, and gives it back as it closes. */
export function useSheetFocus(panel: string | undefined): RefObject<HTMLDivElement | null> {
  const holder = useRef<HTMLDivElement>(null);
  const last = useRef(panel);
  useEffect(() => {
    const [element, closed] = [holder.current, last.current];
    last.current = panel;
    if (!element || closed === panel) return;
    if (panel) return element.focus({ preventScroll: true });
    const { activeElement: active } = element.getRootNode() as Document | ShadowRoot;
    if (active && active !== element.ownerDocument.body && !element.contains(active)) return;
    element
      .closest('.games')
      ?.querySelector<HTMLElement>(`[data-opens="${closed}"]`)
      ?.focus({ preventScroll: true });
  }, [panel]);
  return holder;
}
