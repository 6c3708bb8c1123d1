import type { GameError } from '@games/react';
import { useEffect, useState } from 'react';

type Reply<View> = { view: View; error?: GameError };
type Answer = Promise<{ ok: false; error: GameError } | undefined>;

type ServerGame<View> = {
  props: {
    view: View | null;
    onPlay: (move: unknown, details: { turn: number }) => Answer;
    onGiveUp: () => Answer;
  };
  loadFailed: boolean;
  loadAgain: () => void;
};

async function ask<View>(url: string, request?: object): Promise<Reply<View>> {
  const response = await fetch(url, request && { method: 'POST', body: JSON.stringify(request) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return (await response.json()) as Reply<View>;
}

export function useServerGame<View>(url: string): ServerGame<View> {
  const [view, setView] = useState<View | null>(null);
  const [loadFailed, setLoadFailed] = useState(false);

  useEffect(() => {
    if (loadFailed) return;
    ask<View>(url).then(
      (reply) => setView(reply.view),
      () => setLoadFailed(true),
    );
  }, [url, loadFailed]);

  // If this rejects, the game says so and lets the player retry.
  async function send(request: object): Answer {
    const reply = await ask<View>(url, request);
    setView(reply.view);
    return reply.error && { ok: false, error: reply.error };
  }

  return {
    props: {
      view,
      onPlay: (move, { turn }) => send({ move, turn }),
      onGiveUp: () => send({ giveUp: true }),
    },
    loadFailed,
    loadAgain: () => setLoadFailed(false),
  };
}
