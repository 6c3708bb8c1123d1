import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './helpers';

test('a half-arrived page is not painted, so nothing shifts', async ({
  page,
  request,
  baseURL,
}) => {
  const html = await (await request.get('/mastermind/')).text();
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
