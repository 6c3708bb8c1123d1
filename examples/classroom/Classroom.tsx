'use client';

import { MastermindPuzzle } from '@games/react';
import '@games/react/styles.css';
import type { ReactElement } from 'react';
import type { Client } from '../prize-game/client';
import { useReply } from '../prize-game/use-reply';
import './classroom.css';
import { LOCKS } from './locks';

/** A pupil's page. It starts afresh when the client is another pupil's. */
export function Classroom({ client }: { client: Client }): ReactElement {
  return <Locks key={client.player} client={client} />;
}

function Locks({ client }: { client: Client }): ReactElement {
  const { reply: joined, failure } = useReply(client, '/classroom/me', 'PUT');
  if (!joined) return failure ?? <p>Joining the class…</p>;
  return (
    <div className="classroom-locks">
      {LOCKS.map(({ title, ...lock }) => (
        <section key={lock.seed}>
          <h2>{title}</h2>
          <MastermindPuzzle
            {...lock}
            aria-label={title}
            storage={client.storage}
            storageKey={lock.seed}
            playAgain={false}
            allowGiveUp
          />
        </section>
      ))}
    </div>
  );
}
