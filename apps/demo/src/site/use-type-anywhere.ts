import { useEffect } from 'react';

function sendToBoard(event: KeyboardEvent): void {
  const inControl = (event.target as Element).closest(
    'input, textarea, select, [data-game], [popover]',
  );
  if (inControl || event.ctrlKey || event.metaKey || event.altKey) return;
  const entry = document.querySelector<HTMLInputElement>('main input[data-focus-target]');
  const symbol = entry?.inputMode === 'numeric' ? /^\p{Nd}$/u : /^[\p{L}\p{N}]$/u;
  // Moving focus now lets the browser type the key into the field.
  if (symbol.test(event.key)) entry?.focus();
}

/** The site is the game, so a guess can be typed with no click first. The library takes no keys from its host. */
export function useTypeAnywhere(): void {
  useEffect(() => {
    addEventListener('keydown', sendToBoard);
    return () => removeEventListener('keydown', sendToBoard);
  }, []);
}
