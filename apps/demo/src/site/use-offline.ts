import { useEffect } from 'react';
import { fileAt } from './address';

const INSTALL_AFTER_MS = 400;

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const { waiting } = (await serviceWorker.getRegistration()) ?? {};
  // A version found during an earlier visit takes over now, before play has begun.
  if (waiting) {
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take-over');
  }
  // Installing downloads every page, which would compete with this one as it starts.
  await new Promise((resolve) => setTimeout(resolve, INSTALL_AFTER_MS));
  await serviceWorker.register(fileAt('/sw.js'));
}

/** Keeps the site for use offline, where the browser allows it. */
export function useOffline(): void {
  useEffect(() => {
    if (process.env.NODE_ENV === 'production') register().catch(() => undefined);
  }, []);
}
