// The language and the theme come from the element or its ancestors, which CSS inside a shadow root cannot see.

function nearest(element: Element, selector: string): Element | undefined {
  const found = element.closest(selector);
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return found ?? (host instanceof Element ? nearest(host, selector) : undefined);
}

export const themeOf = (element: Element): string | undefined =>
  nearest(element, '[data-theme="light"], [data-theme="dark"]')?.getAttribute('data-theme') ??
  undefined;

/** The language without its region: `es` for `es-MX`. */
export const languageOf = (element: Element): string | undefined =>
  nearest(element, '[lang]')?.getAttribute('lang')?.trim().toLowerCase().split(/[-_]/)[0];

/** Calls back when either may have changed, until the returned function is called. */
export function watchSurroundings(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  let node: Node | undefined = element;
  while (node) {
    observer.observe(node, { attributeFilter: ['lang', 'data-theme'] });
    node = node.parentNode ?? (node as Partial<ShadowRoot>).host;
  }
  return () => observer.disconnect();
}
