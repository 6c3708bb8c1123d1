import { useEffect } from 'react';

/** Marks the page with `data-ready` once what comes before this takes input. Browser tests wait for it. */
export function Ready(): null {
  useEffect(() => document.documentElement.setAttribute('data-ready', ''), []);
  return null;
}
