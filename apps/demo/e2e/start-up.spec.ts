import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, guess, open, status, test, vault } from './helpers';

test('a half-arrived page is not painted, so nothing shifts', async ({
  page,
  request,
  baseURL,
}) => {
  const html = await (await request.get('/')).text();
  const cut = html.indexOf('games-hole');
  let sendTheRest;
  const server = createServer(({ url }, response) => {
    if (url !== '/') return response.writeHead(302, { location: baseURL + url }).end();
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.write(html.slice(0, cut));
    sendTheRest = () => response.end(html.slice(cut));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const paints = () => page.evaluate(() => performance.getEntriesByType('paint').length);

  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
  await expect
    .poll(() => page.evaluate(() => document.styleSheets.length && !!document.querySelector('nav')))
    .toBe(true);
  await page.waitForTimeout(1000);
  expect(await paints()).toBe(0);
  sendTheRest();
  await expect.poll(paints).toBeGreaterThan(0);
  server.close();
  server.closeAllConnections();
});

test.describe('a page’s scripts', () => {
  async function expectPlayable(page) {
    await open(page, '/mastermind/');
    await guess(page, '11111');
    await expect(status(vault(page))).toContainText('9 guesses remaining');
  }

  const hidePaints = (page) =>
    page.addInitScript(() => (PerformanceObserver.prototype.observe = () => undefined));

  /** Leaves the paint as the only thing that can start them. */
  const removeFallbackTimer = (page) =>
    page.route('**/mastermind/', async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replace(/setTimeout\(start, \d+\);/, '');
      await route.fulfill({ contentType: 'text/html; charset=utf-8', body });
    });

  test('run after the first paint', async ({ page }) => {
    await removeFallbackTimer(page);
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector('script[src]'))
          window.paintedFirst ??= performance.getEntriesByType('paint').length > 0;
      }).observe(document, { childList: true, subtree: true });
    });
    await expectPlayable(page);
    expect(await page.evaluate(() => window.paintedFirst)).toBe(true);
  });

  test('download without waiting for the paint', async ({ page }) => {
    await hidePaints(page);
    await removeFallbackTimer(page);
    const download = page.waitForRequest('**/_next/**/*.js');
    await page.goto('/mastermind/');
    await download;
    await expect(page.locator('script[src]')).toHaveCount(0);
  });

  test('run where no paint is reported, as in a background tab', async ({ page }) => {
    await hidePaints(page);
    await expectPlayable(page);
  });
});
