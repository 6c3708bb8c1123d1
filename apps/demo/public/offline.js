// Workbox answers the addresses that it holds. Offline, this answers the rest as the host would.
self.addEventListener('fetch', (event) => {
  const url = new URL(event.request.url);
  const isFile = /\.\w+$/.test(url.pathname);
  if (event.request.mode !== 'navigate' || isFile) return;
  const held = (path) =>
    caches.match(new URL(path, self.registration.scope), { ignoreSearch: true });

  async function answer() {
    const folder = url.pathname.replace(/\/?$/, '/');
    const page = await held(`${folder}index.html`);
    if (!page) return fetch(event.request).catch(() => held('404.html'));
    return folder === url.pathname ? page : Response.redirect(folder + url.search);
  }
  event.respondWith(answer());
});
