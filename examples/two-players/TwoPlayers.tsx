'use client';

import { Mastermind, MastermindSecretEntry, type Code } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

type Player = { name: string; points: number };

export function TwoPlayers(): ReactElement {
  const [[setter, guesser], setPlayers] = useState<[Player, Player]>([
    { name: 'Player 1', points: 0 },
    { name: 'Player 2', points: 0 },
  ]);
  const [secret, setSecret] = useState<Code>();

  function swapRoles(): void {
    setPlayers([guesser, setter]);
    setSecret(undefined);
  }

  return (
    <>
      <p aria-live="polite">
        <b>{secret ? `${guesser.name} guesses.` : `${setter.name} sets the password.`}</b>{' '}
        {`${setter.name}: ${setter.points}. ${guesser.name}: ${guesser.points}.`}
      </p>
      {secret ? (
        <Mastermind
          rules="classic"
          secret={secret}
          playAgain={false}
          // The setter scores a point for each guess that the password holds out against.
          onFinish={({ view }) =>
            setPlayers([{ ...setter, points: setter.points + view.history.length }, guesser])
          }
          ending={
            <button type="button" onClick={swapRoles}>
              Swap roles
            </button>
          }
        />
      ) : (
        <MastermindSecretEntry rules="classic" onSecret={setSecret} />
      )}
    </>
  );
}
