import { useEffect } from 'react';
import { href } from './address';

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const { waiting } = (await serviceWorker.getRegistration()) ?? {};
  // A version found during an earlier visit takes over now, before play has begun.
  if (waiting) {
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take-over');
  }
  await serviceWorker.register(href('/sw.js'));
}

/** Keeps the site for use offline, where the browser allows it. */
export function useOffline(): void {
  useEffect(() => {
    if (process.env.NODE_ENV === 'production') register().catch(() => undefined);
  }, []);
}
