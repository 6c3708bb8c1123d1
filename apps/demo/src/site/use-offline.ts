import { useEffect } from 'react';
import { fileAt } from './address';

const QUIET_MS = 400;

/** Resolves once the page has fetched nothing for a moment. */
function networkQuiet(): Promise<void> {
  return new Promise((resolve) => {
    let timer = setTimeout(finish, QUIET_MS);
    const fetches = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(finish, QUIET_MS);
    });
    fetches.observe({ type: 'resource' });

    function finish(): void {
      fetches.disconnect();
      resolve();
    }
  });
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const { waiting } = (await serviceWorker.getRegistration()) ?? {};
  // Installing downloads every page, which would compete with this one as it starts. And in Chromium
  // a request wakes the old worker as it hands over, which puts the change off until mid-game.
  await networkQuiet();
  // A version found during an earlier visit takes over now, as the page opens.
  if (waiting) {
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take-over');
  }
  await serviceWorker.register(fileAt('/sw.js'));
}

/** Keeps the site for use offline, where the browser allows it. */
export function useOffline(): void {
  useEffect(() => {
    if (process.env.NODE_ENV === 'production') register().catch(() => undefined);
  }, []);
}
