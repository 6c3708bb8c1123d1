type Asking = Omit<RequestInit, 'headers'>;

/** The page's side of the API. Each function rejects unless the server answered. */
export type Client = {
  player: string;
  ask: <Reply>(path: string, request?: Asking) => Promise<Reply>;
  /** For a game's `storage` prop. */
  storage: {
    getItem: (key: string) => Promise<string | null>;
    setItem: (key: string, text: string) => Promise<void>;
  };
};

const PATIENCE_MS = 15_000;

/**
 * `base` is where the API is mounted. `player` is the `id` of the user whom the page is for, and the
 * server refuses this client while anyone else is signed in. `signIn` holds the headers that
 * `identify` reads, if it does not read a cookie.
 */
export function createClient(base: string, player: string, signIn?: HeadersInit): Client {
  const headers = new Headers(signIn);
  headers.set('X-Player', encodeURIComponent(player));

  async function ask<Reply>(path: string, request?: Asking): Promise<Reply> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(base + path, { signal, ...request, headers });
    if (response.ok) return (await response.json()) as Reply;
    const { message } = (await response.json().catch(() => ({}))) as { message?: string };
    throw new Error(message ?? `The server answered ${response.status}.`);
  }

  const pathOf = (key: string): string => `/saves/${encodeURIComponent(key)}`;

  return {
    player,
    ask,
    storage: {
      getItem: async (key) => (await ask<{ text: string | null }>(pathOf(key))).text,
      // With keepalive, the last write outlives a page that is closing.
      setItem: (key, text) => ask(pathOf(key), { method: 'PUT', body: text, keepalive: true }),
    },
  };
}
