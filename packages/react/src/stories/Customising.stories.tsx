import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties, ReactElement } from 'react';
import {
  BugBuster,
  Mastermind,
  MastermindBoard,
  MastermindEnding,
  MastermindEntry,
  MastermindStatus,
  useBugBuster,
  useMastermind,
  type Cell,
} from '..';
import { click, guess, says, steps } from './steps';

export default { title: 'Customising/Examples', tags: ['!autodocs'] } satisfies Meta;

const themed = (tokens: Record<string, string>): CSSProperties => ({
  display: 'grid',
  gap: 16,
  ...tokens,
});

export const ArcadeTheme: StoryObj = {
  render: () => (
    <div
      data-theme="dark"
      style={themed({
        '--games-font': 'ui-monospace, monospace',
        '--games-radius': '0px',
        '--games-surface': '#0b0418',
        '--games-board': '#160a30',
        '--games-wood': '#4a1391',
        '--games-key': '#21104a',
        '--games-line': '#8a4dff',
        '--games-text': '#e6fffb',
        '--games-muted': '#bda9f0',
        '--games-accent': '#ff6bdc',
        '--games-peg': '#5dfdcb',
        '--games-grass': '#6f8cf5',
        '--games-bug': '#d4ff3d',
      })}
    >
      <Mastermind />
      <BugBuster />
    </div>
  ),
};

export const SweetShopTheme: StoryObj = {
  render: () => (
    <div
      data-theme="light"
      style={themed({
        '--games-font': 'Georgia, serif',
        '--games-radius': '28px',
        '--games-surface': '#fff5fa',
        '--games-board': '#ffe0ee',
        '--games-wood': '#ffb8d7',
        '--games-on-wood': '#54122f',
        '--games-line': '#f3a9c9',
        '--games-text': '#54122f',
        '--games-muted': '#7d3655',
        '--games-accent': '#a8145a',
        '--games-grass': '#bdeedd',
        '--games-bug': '#ff8fc0',
      })}
    >
      <Mastermind rules="classic" display="digits" symbols={['🍓', '🍋', '🍇', '🍏', '🍊', '🍩']} />
      <BugBuster />
    </div>
  ),
};

/** The entry on top, and no keypad or instructions. */
export const FromParts: StoryObj = {
  render: () => (
    <Mastermind style={{ maxWidth: '24rem' }}>
      <MastermindEntry />
      <MastermindEnding />
      <MastermindStatus />
      <MastermindBoard />
    </Mastermind>
  ),
  play: steps(guess('11223'), says('9 guesses remaining.')),
};

function PlainMastermind(): ReactElement {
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

export const MastermindFromItsHook: StoryObj = {
  render: () => <PlainMastermind />,
  play: steps(guess('11223'), says('9 guesses remaining.')),
};

function PlainBugBuster(): ReactElement {
  const game = useBugBuster({ seed: 'story' });
  const face = { alive: '🐞', winning: '🥳', killed: '💥' }[game.pose];
  return (
    <div {...game.getRootProps()}>
      <div {...game.getGridProps()}>
        {game.rows.map((row, index) => (
          <div key={index} role="row" style={{ display: 'flex' }}>
            {row.map((cell) => {
              const isHere = ({ x, y }: Cell): boolean => x === cell.x && y === cell.y;
              return (
                <div key={cell.x} role="gridcell">
                  <button
                    {...game.getCellProps(cell, {
                      style: { width: 48, height: 48, display: 'block' },
                    })}
                  >
                    {isHere(game.view.bug) ? face : game.view.reachable.some(isHere) && '·'}
                  </button>
                </div>
              );
            })}
          </div>
        ))}
      </div>
      <p {...game.getStatusProps()} />
      {game.view.status !== 'playing' && <button {...game.getRestartProps()}>Play again</button>}
    </div>
  );
}

export const BugBusterFromItsHook: StoryObj = {
  render: () => <PlainBugBuster />,
  play: steps(click('[data-x="2"][data-y="2"]'), says('4 moves remaining.')),
};
