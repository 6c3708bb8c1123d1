import { useEffect } from 'react';

/** Marks the page with `data-ready` once what comes before this takes input, which lifts the first paint's veil. */
export function Ready(): null {
  useEffect(() => {
    const { dataset } = document.documentElement;
    dataset.ready = '';
    // The address's fragment was followed before what it names was there.
    if (location.hash)
      requestAnimationFrame(() =>
        document.getElementById(location.hash.slice(1))?.scrollIntoView(),
      );
  }, []);
  return null;
}
