import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { bugBusterEs } from '../locales/es';
import { click, says, steps, swat } from '../stories/steps';
import { BugBuster } from './BugBuster';

const deal = { seed: 'story' };

const meta = {
  title: 'Bug Buster',
  component: BugBuster,
  tags: ['!dev'],
  args: { ...deal, onFinish: fn(), onExit: fn() },
} satisfies Meta<typeof BugBuster>;

export default meta;
type Story = StoryObj<typeof meta>;

const lose = swat(deal, false, false, false, false, false);

export const New: Story = { play: says('The bug is at column 3, row 3.') };
export const MidGame: Story = {
  play: steps(swat(deal, false, false), says('3 moves remaining.')),
};

export const Left: Story = {
  async play(context) {
    await steps(lose, click('[data-bug]'), says('Thanks for playing.'))(context);
    await expect(context.args.onExit).toHaveBeenCalledOnce();
  },
};

export const RefusedOutside: Story = {
  play: steps(click('[data-part=board]'), says('outside the grid')),
};
export const RefusedTooFar: Story = {
  play: steps(click('[data-x="1"]'), says('not next to the bug')),
};
export const RefusedOwnCell: Story = {
  args: { rules: { mayStay: false } },
  play: steps(click('[data-bug]'), says('never stays put')),
};

export const Dark: Story = { ...MidGame, globals: { theme: 'dark' } };
export const Spanish: Story = { args: { messages: bugBusterEs }, play: says('El bicho está en') };
