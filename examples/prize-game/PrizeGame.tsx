'use client';

import { Mastermind, type GameError, type MastermindView } from '@games/react';
import { useEffect, useState, type ReactElement } from 'react';

type Reply = { view: MastermindView; error?: GameError };

async function ask(url: string, request?: object): Promise<Reply> {
  const response = await fetch(url, request && { method: 'POST', body: JSON.stringify(request) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return (await response.json()) as Reply;
}

export function PrizeGame({ url }: { url: string }): ReactElement {
  const [view, setView] = useState<MastermindView | null>(null);
  const [unreachable, setUnreachable] = useState(false);

  useEffect(() => {
    ask(url).then(
      (reply) => setView(reply.view),
      () => setUnreachable(true),
    );
  }, [url]);

  async function send(request: object): Promise<{ ok: false; error: GameError } | undefined> {
    const reply = await ask(url, request);
    setView(reply.view);
    return reply.error && { ok: false, error: reply.error };
  }

  if (unreachable) return <p role="alert">The game could not be loaded. Please reload the page.</p>;
  return (
    <Mastermind
      view={view}
      allowGiveUp
      onPlay={(guess, { turn }) => send({ guess, turn })}
      onGiveUp={() => send({ giveUp: true })}
    />
  );
}
