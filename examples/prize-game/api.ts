import { furthest, readProgress } from '@games/core/progress';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { referees, type Command } from './referee';
import type { Store } from './store';

export type User = {
  id: string;
  name: string;
  isTeacher?: boolean;
  /** Whether a request's `X-Player` means this user. Without it, only the `id` does. */
  answersTo?: (player: string) => boolean;
};

/** Says who sent a request, or gives nothing if nobody is signed in. This part is yours. */
export type Identify = (request: Request) => User | undefined | Promise<User | undefined>;

export type SignedIn = { Variables: { user: User } };

/** A host's key, then what the library adds for another deal or beside a save that it cannot use. */
const KEY = /^[\w.:~-]{1,100}(~{1,32}[0-9a-z]{1,14})?~{0,32}$/;
const MAX_MOVE_BYTES = 1024;
/** The most that a browser sends from a page that is closing. */
const MAX_SAVE_BYTES = 64 * 1024;

export function refuse(status: 400 | 401 | 403 | 404 | 413, message: string): never {
  throw new HTTPException(status, { message });
}

const limitTo = (maxSize: number): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError: () => refuse(413, `This request may hold at most ${maxSize} bytes.`),
  });

/** A header can hold only ASCII, so a name is sent URL-encoded. */
export function readName(request: Request, header: string): string | undefined {
  const encoded = request.headers.get(header);
  try {
    return encoded === null ? undefined : decodeURIComponent(encoded);
  } catch {
    return refuse(400, `${header} must be encoded with encodeURIComponent.`);
  }
}

/** Tabs share a cookie, so a page that was opened for one player may send it for the next. */
function checkPlayer(request: Request, user: User): User {
  const player = readName(request, 'X-Player');
  if (player === undefined || player === user.id || user.answersTo?.(player)) return user;
  return refuse(403, 'This page is for another player than the one signed in. Reload it.');
}

function readCommand(body: unknown): Command {
  const { move, turn, giveUp } = Object(body) as Record<string, unknown>;
  if (giveUp === true) return { giveUp };
  if (move && Number.isInteger(turn)) return { move, turn: turn as number };
  return refuse(400, 'Send { move, turn } or { giveUp: true } as JSON.');
}

function checkKey(key: string): string {
  if (KEY.test(key)) return key;
  return refuse(400, 'A key is 1 to 100 characters: A to Z, a to z, 0 to 9 and _ . : ~ -');
}

function checkSave(text: string): string {
  const read = readProgress(text);
  // A refereed game stores its notes and hints, with no moves.
  if (read.ok || read.error.code === 'held-by-host') return text;
  return refuse(400, `That is not a game's stored text: ${JSON.stringify(read.error)}`);
}

export function createApi(store: Store, identify: Identify): Hono<SignedIn> {
  const api = new Hono<SignedIn>();

  api.use(async (c, next) => {
    c.header('Cache-Control', 'no-store');
    const user = (await identify(c.req.raw)) ?? refuse(401, 'Sign in first.');
    c.set('user', checkPlayer(c.req.raw, user));
    await next();
  });

  api.on(['GET', 'POST'], '/games/:game', limitTo(MAX_MOVE_BYTES), async (c) => {
    const key = c.req.param('game');
    const referee = Object.hasOwn(referees, key) && referees[key];
    if (!referee) refuse(404, `The games are ${Object.keys(referees).join(', ')}.`);
    const command =
      c.req.method === 'POST' ? readCommand(await c.req.json().catch(() => null)) : undefined;
    const place = { kind: 'game', player: c.var.user.id, key } as const;
    const { view, error } = await store.update(place, (saved) => referee(saved, command));
    return c.json({ view, error });
  });

  // No save is { text: null } and not a 404, so that a wrong address is never taken for one.
  api.get('/saves/:key', async (c) => {
    const key = checkKey(c.req.param('key'));
    return c.json({ text: await store.read({ kind: 'save', player: c.var.user.id, key }) });
  });

  api.put('/saves/:key', limitTo(MAX_SAVE_BYTES), async (c) => {
    const key = checkKey(c.req.param('key'));
    const sent = checkSave(await c.req.text());
    // A device that has fallen behind cannot overwrite a copy that is further on.
    const keep = (kept: string | null): { text: string } => ({
      text: furthest(kept ?? sent, sent),
    });
    return c.json(await store.update({ kind: 'save', player: c.var.user.id, key }, keep));
  });

  api.onError((error, c) => {
    if (error instanceof HTTPException) return c.json({ message: error.message }, error.status);
    console.error(error);
    return c.json({ message: 'The server failed. It is safe to try again.' }, 500);
  });

  return api;
}
