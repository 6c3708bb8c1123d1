'use client';

import { useMastermind } from '@games/react';
import type { ReactElement } from 'react';

export function PlainMastermind(): ReactElement {
  const game = useMastermind();
  return (
    <div {...game.getRootProps()}>
      <p>{game.instructions}</p>
      <ol>
        {game.view.history.map((turn, index) => (
          <li key={index}>
            <b>{game.spell(turn.guess)}</b> {game.describeClue(turn)}
          </li>
        ))}
      </ol>
      <p {...game.getStatusProps()} />
      <input {...game.getInputProps()} /> <button {...game.getSubmitProps()}>Guess</button>{' '}
      {game.view.status !== 'playing' && <button {...game.getRestartProps()}>Play again</button>}
    </div>
  );
}
