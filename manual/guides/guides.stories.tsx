import { createGame, play, toView } from '@games/core/mastermind';
import { BugBuster, Mastermind } from '@games/react';
import { mastermindEs } from '@games/react/locales/es';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { showsCodeOf } from '../support/snippet';

export default {
  title: 'Guides/Live examples',
  component: Mastermind,
  tags: ['!dev'],
  parameters: showsCodeOf('Mastermind'),
} satisfies Meta<typeof Mastermind>;

type Story = StoryObj<typeof Mastermind>;

export const BothGames: Story = {
  render: () => (
    <div className="manual-pair">
      <Mastermind />
      <BugBuster />
    </div>
  ),
};

export const BothSkins: Story = {
  render: () => (
    <div className="manual-pair">
      <Mastermind rules={{ length: 4, maxTurns: 5 }} />
      <Mastermind rules={{ length: 4, maxTurns: 5 }} skin="plain" />
    </div>
  ),
};

export const Spanish: Story = { args: { messages: mastermindEs } };

export const Saved: Story = { args: { storageKey: 'my-game' } };

function ControlledGame(): ReactElement {
  const [game, setGame] = useState(() => createGame({ seed: 'hello' }));
  return (
    <>
      <p>{`The host holds this game, and has played ${game.guesses.length} of its turns.`}</p>
      <Mastermind
        view={toView(game)}
        onPlay={(guess) => {
          const next = play(game, guess);
          if (next.ok) setGame(next.value);
          return next;
        }}
      />
    </>
  );
}

export const Controlled: Story = { render: () => <ControlledGame /> };
