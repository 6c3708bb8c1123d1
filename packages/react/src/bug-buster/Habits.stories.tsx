import { presets } from '@games/core/bug-buster';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { BugBuster } from '..';
import { press, shows, steps, swat } from '../stories/steps';

const deal = { rules: presets.habits, seed: 'story' };

const meta = {
  title: 'Bug Buster/Habits',
  component: BugBuster,
  tags: ['!dev'],
  args: { ...deal, coach: true },
} satisfies Meta<typeof BugBuster>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Watching: Story = { play: shows('Field guide') };
export const WithOdds: Story = { play: steps(press('Odds'), shows(/\d%\d+%/)) };
export const Caught: Story = { play: steps(swat(deal, false, true), shows('It was the')) };
export const Escaped: Story = {
  globals: { theme: 'dark' },
  play: steps(swat(deal, false, false, false), press('Review'), shows('Pick 3:')),
};
export const ClassicOdds: Story = {
  args: { rules: 'classic' },
  play: steps(press('Odds'), shows('11%11%')),
};
