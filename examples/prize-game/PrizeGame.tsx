'use client';

import { Mastermind, type GameError, type MastermindView } from '@games/react';
import { useState, type ReactElement } from 'react';

type Props = { url: string; initialView: MastermindView };
type Reply = { view: MastermindView; error?: GameError };

export function PrizeGame({ url, initialView }: Props): ReactElement {
  const [view, setView] = useState(initialView);
  return (
    <Mastermind
      view={view}
      onPlay={async (guess, { turn }) => {
        const body = JSON.stringify({ guess, turn });
        const response = await fetch(url, { method: 'POST', body });
        if (!response.ok) throw new Error(`The server answered ${response.status}.`);
        const reply = (await response.json()) as Reply;
        setView(reply.view);
        return reply.error && { ok: false, error: reply.error };
      }}
    />
  );
}
