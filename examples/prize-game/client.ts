/** The page's side of the API. Each function rejects unless the server answered. */
export type Client = {
  ask: <Reply>(path: string, request?: RequestInit) => Promise<Reply>;
  /** For a game's `storage` prop. */
  storage: {
    getItem: (key: string) => Promise<string | null>;
    setItem: (key: string, text: string) => Promise<void>;
  };
};

const PATIENCE_MS = 15_000;

/** `base` is where the API is mounted. `headers` are for whatever `identify` reads, if not a cookie. */
export function createClient(base: string, headers?: HeadersInit): Client {
  async function ask<Reply>(path: string, request?: RequestInit): Promise<Reply> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(base + path, { headers, signal, ...request });
    if (response.ok) return (await response.json()) as Reply;
    const { message } = (await response.json().catch(() => ({}))) as { message?: string };
    throw new Error(message ?? `The server answered ${response.status}.`);
  }

  const pathOf = (key: string): string => `/saves/${encodeURIComponent(key)}`;

  return {
    ask,
    storage: {
      getItem: async (key) => (await ask<{ text: string | null }>(pathOf(key))).text,
      // With keepalive, the last write outlives a page that is closing.
      setItem: (key, text) => ask(pathOf(key), { method: 'PUT', body: text, keepalive: true }),
    },
  };
}
