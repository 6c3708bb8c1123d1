// Part of the service worker. A new version takes over only when a page that has just opened asks,
// and no other tab is open: those may still need the old version's files.
addEventListener('message', (event) => {
  if (event.data !== 'take-over') return;
  const tabs = self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  event.waitUntil(tabs.then(({ length }) => length <= 1 && self.skipWaiting()));
});
