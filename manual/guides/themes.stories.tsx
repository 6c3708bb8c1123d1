import { BugBuster, Mastermind } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { themeCss, type Tokens } from './theme-css';
import { TokenLab } from './TokenLab';

const transform = (_: string, { args }: { args: Tokens }): string => themeCss(args);

export default {
  title: 'Guides/Live themes',
  tags: ['!dev'],
  render: (tokens) => {
    // The toolbar's theme is an ancestor's data-theme, which would override --games-dark.
    const theme = tokens['--games-dark'] === '100%' ? 'dark' : 'light';
    return (
      <div className="manual-pair" style={tokens}>
        <Mastermind rules={{ length: 4, maxTurns: 5 }} data-theme={theme} />
        <BugBuster data-theme={theme} />
      </div>
    );
  },
  parameters: { docs: { source: { transform, language: 'css' } } },
} satisfies Meta<Tokens>;

export const Live: StoryObj<Tokens> = { render: () => <TokenLab /> };

export const Arcade: StoryObj<Tokens> = {
  args: {
    '--games-dark': '100%',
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
  },
};

export const SweetShop: StoryObj<Tokens> = {
  args: {
    '--games-dark': '0%',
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
  },
};
