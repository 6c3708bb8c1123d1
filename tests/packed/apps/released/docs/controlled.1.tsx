import { createGame, play, toView } from '@games/core/mastermind';
import { Mastermind } from '@games/react';
import { useState } from 'react';

export function Controlled() {
  const [game, setGame] = useState(() => createGame({ seed: 'hello' }));
  return (
    <Mastermind
      view={toView(game)}
      onPlay={(guess) => {
        const next = play(game, guess);
        if (next.ok) setGame(next.value);
        return next;
      }}
    />
  );
}
