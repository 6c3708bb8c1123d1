// Two accounts in one browser, behind a cookie. The server is the sample in docs/server.md and the
// game is the sample in docs/saves.md, each read from its page.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPuzzle } from '@games/core/puzzle';
import { readProgress } from '@games/core/progress';
import { serve } from '@hono/node-server';
import { chromium, expect as expectPage } from '@playwright/test';
import { build } from 'esbuild';
import { Hono } from 'hono';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { createClassroomApi } from '../../examples/classroom/api';
import { LOCKS } from '../../examples/classroom/locks';
import { esbuildWorker } from '../../packages/react/build/worker-plugin';
import { quickChromiumOptions } from '../../scripts/chromium';
import { createDatabase } from './servers';

const DOCS = join(import.meta.dirname, '../../docs');
const sees = expectPage.configure({ timeout: 30_000 });
const errors = [];
let printed, server, url, browser;

function sampleIn(page, word) {
  const samples = [...readFileSync(join(DOCS, page), 'utf8').matchAll(/```tsx?\n(.*?)```/gs)];
  return samples.find(([, code]) => code.includes(word))[1];
}

async function bundlePage() {
  const contents = `${sampleIn('saves.md', 'function storeOf')}
    import { createRoot } from 'react-dom/client';
    import { Classroom } from '../examples/classroom/Classroom';
    import { createClient } from '../examples/prize-game/client';
    const root = createRoot(document.querySelector('main'));
    window.showGame = (player) => root.render(<Kept player={player} />);
    window.showClass = (player) => root.render(<Classroom client={createClient('/api', player)} />);`;
  const { outputFiles } = await build({
    stdin: { contents, loader: 'tsx', resolveDir: DOCS },
    tsconfig: join(DOCS, '../tsconfig.json'),
    alias: { '@games/react/styles.css': join(DOCS, '../packages/react/src/styles.css') },
    loader: { '.css': 'empty' },
    plugins: [esbuildWorker],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

/** The sample leaves `userOfSession` to its reader. */
async function runPrintedServer() {
  vi.stubEnv('DATABASE_URL', await createDatabase('cookie'));
  vi.stubGlobal('userOfSession', async (cookie) => {
    const id = cookie && decodeURIComponent(cookie.replace('user=', ''));
    return id ? { id, name: id, isTeacher: id === 'teacher' } : undefined;
  });
  const contents = `${sampleIn('server.md', 'userOfSession')}\nexport { database, store };`;
  const outfile = join(DOCS, '../node_modules/.cache/server/printed.mjs');
  await build({
    stdin: { contents, loader: 'ts', resolveDir: join(DOCS, '../examples') },
    tsconfig: join(DOCS, '../tsconfig.json'),
    external: ['hono', 'pg'],
    platform: 'node',
    bundle: true,
    format: 'esm',
    outfile,
  });
  return import(outfile);
}

beforeAll(async () => {
  let script;
  [printed, script, browser] = await Promise.all([
    runPrintedServer(),
    bundlePage(),
    chromium.launch(quickChromiumOptions()),
  ]);
  const site = new Hono()
    .route('/', printed.app)
    .route('/api/classroom', createClassroomApi(printed.store))
    .get('/', (c) =>
      c.html('<!doctype html><main></main><script type="module" src="/page.js"></script>'),
    )
    .get('/page.js', (c) =>
      c.body(script, 200, { 'Content-Type': 'text/javascript; charset=utf-8' }),
    );
  server = serve({ fetch: site.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  url = `http://127.0.0.1:${server.address().port}`;
});

afterEach(() => expect(errors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.close();
  await printed?.database.close();
});

/** Signs in, for every tab of this browser, and opens a new one. */
async function signIn(context, player, show) {
  await context.addCookies([{ name: 'user', value: encodeURIComponent(player), url }]);
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  await page.evaluate(([show, player]) => window[show](player), [show, player]);
  return page;
}

async function enter(page, code) {
  await page.getByRole('textbox').first().fill(code);
  await page.getByRole('textbox').first().press('Enter');
}

async function read(player, path) {
  const headers = { Cookie: `user=${encodeURIComponent(player)}` };
  return (await fetch(`${url}/api${path}`, { headers })).json();
}

async function guessesOf(player) {
  const { text } = await read(player, '/saves/my-game');
  return readProgress(text ?? '').value?.view.history.map(({ guess }) => guess.join(''));
}

const refusalOn = (page) => page.waitForResponse((response) => response.status() === 403);

test("the printed store carries a game to another device, and never to another's account", async () => {
  const [ann, ben] = ['Änn 安/1', 'ben'];
  const shared = await browser.newContext();
  const left = await signIn(shared, ann, 'showGame');
  await sees(left.getByRole('status')).toContainText('10 guesses remaining');
  await enter(left, '11111');
  await expect.poll(() => guessesOf(ann)).toEqual(['11111']);

  const next = await signIn(shared, ben, 'showGame');
  await sees(next.getByRole('status')).toContainText('10 guesses remaining');
  await enter(next, '22222');
  await expect.poll(() => guessesOf(ben)).toEqual(['22222']);
  await Promise.all([refusalOn(left), enter(left, '33333')]);
  await shared.close();
  expect(await guessesOf(ben)).toEqual(['22222']);

  const home = await signIn(await browser.newContext(), ann, 'showGame');
  await sees(home.getByRole('status')).toContainText('9 guesses remaining');
  await enter(home, '44444');
  await expect.poll(() => guessesOf(ann)).toEqual(['11111', '44444']);
});

test("a pupil's tab that is left open does not solve a lock for the next pupil", async () => {
  const report = async () =>
    (await read('teacher', '/classroom/pupils')).map(({ id, work }) => `${id} ${work[0].state}`);
  const shared = await browser.newContext({ reducedMotion: 'reduce' });
  const left = await signIn(shared, 'a', 'showClass');
  await sees(left.getByRole('status')).toHaveText(Array(3).fill(/Find the code/));
  await enter(left, createPuzzle(LOCKS[0]).value.secret.join(''));
  await expect.poll(report).toEqual(['a solved']);

  const next = await signIn(shared, 'b', 'showClass');
  await sees(next.getByRole('status')).toHaveText(Array(3).fill(/Find the code/));
  // A headless tab never loses focus, so it is told that it has it again.
  await Promise.all([refusalOn(left), left.evaluate(() => dispatchEvent(new Event('focus')))]);
  await left.close({ runBeforeUnload: true });
  expect(await report()).toEqual(['a solved', 'b not-started']);
});
