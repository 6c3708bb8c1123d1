'use client';

import type { GameError } from '@games/core';
import { BugBuster, BugBusterSafari, Mastermind, MastermindPuzzle } from '@games/react';
import '@games/react/styles.css';
import type { ReactElement } from 'react';
import type { Client } from './client';
import type { Command, Reply } from './referee';
import { useReply } from './use-reply';

const GAMES = {
  mastermind: Mastermind,
  lock: MastermindPuzzle,
  'bug-buster': BugBuster,
  safari: BugBusterSafari,
};

type Answer = Promise<{ ok: false; error: GameError } | undefined>;

/** Each game has a view of its own, which only passes through here. */
type AnyReply = Reply<never>;

type Props = { game: keyof typeof GAMES; client: Client };

/** A game that the server referees. Nothing of it carries over to another game or player. */
export function PrizeGame(props: Props): ReactElement {
  return <Refereed key={`${props.game} ${props.client.player}`} {...props} />;
}

function Refereed({ game, client }: Props): ReactElement {
  const Game = GAMES[game];
  const path = `/games/${game}`;
  const { reply, setReply, failure } = useReply<AnyReply>(client, path);

  // If this rejects, the game says so and lets the player retry.
  async function send(command: Command): Answer {
    const body = JSON.stringify(command);
    const answer = await client.ask<AnyReply>(path, { method: 'POST', body });
    setReply(answer);
    return answer.error && { ok: false, error: answer.error };
  }

  return (
    failure ?? (
      <Game
        // null waits for the server.
        view={reply?.view ?? null}
        onPlay={(move: unknown, { turn }: { turn: number }) => send({ move, turn })}
        onGiveUp={() => send({ giveUp: true })}
        allowGiveUp
        coach={false}
        // These three keep the player's notes.
        gameId={game}
        storageKey={`prize:${game}`}
        storage={client.storage}
      />
    )
  );
}
