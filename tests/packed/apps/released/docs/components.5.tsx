import { useMastermind } from '@games/react';

export function Plain() {
  const game = useMastermind();
  return (
    <div {...game.getRootProps()}>
      {game.view.history.map((turn, index) => (
        <p key={index}>{`${game.spell(turn.guess)}: ${game.describeClue(turn)}`}</p>
      ))}
      <p {...game.getStatusProps()} />
      <input {...game.getInputProps()} />
      <button {...game.getSubmitProps()}>Guess</button>
    </div>
  );
}
