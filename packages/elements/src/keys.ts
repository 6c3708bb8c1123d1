const HOSTS_KEYS = ['Tab', 'Escape'];

/** From outside, the game's field looks like no field, so a page's shortcuts would take what is typed in it. */
export function keepUsedKeys(root: ShadowRoot): void {
  function keep(event: KeyboardEvent): void {
    if ((event.target as Node).getRootNode() !== root) return;
    const isShortcut = event.ctrlKey || event.metaKey || HOSTS_KEYS.includes(event.key);
    const isTyping = root.activeElement?.localName === 'input' && !isShortcut;
    if (isTyping || event.defaultPrevented) event.stopPropagation();
  }
  for (const type of ['keydown', 'keypress', 'keyup'])
    root.addEventListener(type, keep as EventListener);
}
