import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, open, test } from './helpers';

test('a half-arrived page is not painted, so nothing shifts', async ({
  page,
  request,
  baseURL,
}) => {
  const html = await (await request.get('/mastermind/')).text();
  const cut = html.indexOf('data-turn');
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

for (const path of ['', 'mastermind/', 'bug-buster/', 'daily/', 'garden/', 'safari/', 'puzzles/']) {
  test(`while /${path} waits for its scripts, it shows the shape of its board and no words`, async ({
    page,
  }) => {
    await page.route('**/*.js', () => {});
    await page.goto(`/${path}?seed=1`, { waitUntil: 'commit' });
    const board = page.locator('[data-part="board"]');
    await expect(board).toBeVisible();
    await expect(board).toBeInViewport({ ratio: 0.9 });
    expect((await page.locator('main').innerText()).trim()).toBe('');
    await expect(page.locator('main').getByRole('button')).toHaveCount(0);
  });
}

test('/mastermind/ asks for at most 246 kB before its first move, fonts included', async ({
  page,
}) => {
  await open(page, '/mastermind/');
  await expect(page.getByText('15,120 codes left')).toBeVisible();
  const sizes = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ encodedBodySize }) => encodedBodySize),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(246_000);
});
