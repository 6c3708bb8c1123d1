import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { bugBusterEs } from '../locales/es';
import { click, codeOnlyProps, says, steps, swat } from '../stories/steps';
import { BugBuster } from './BugBuster';

const deal = { seed: 'story' };

const meta = {
  title: 'Bug Buster',
  component: BugBuster,
  args: { ...deal, onFinish: fn(), onExit: fn() },
  argTypes: { ...codeOnlyProps, rules: { control: 'select', options: ['classic', 'habits'] } },
} satisfies Meta<typeof BugBuster>;

export default meta;
type Story = StoryObj<typeof meta>;

// The docs page does not run play steps, so it would show these as new games.
const played = { tags: ['!autodocs'] };
const lose = swat(deal, false, false, false, false, false);

export const New: Story = { play: says('The bug is at column 3, row 3.') };
export const MidGame: Story = {
  ...played,
  play: steps(swat(deal, false, false), says('3 moves remaining.')),
};
export const Won: Story = { ...played, play: steps(swat(deal, false, true), says('scored 80')) };
export const Lost: Story = { ...played, play: steps(lose, says('The bug wins!')) };

export const Left: Story = {
  ...played,
  async play(context) {
    await steps(lose, click('[data-bug]'), says('Thanks for playing.'))(context);
    await expect(context.args.onExit).toHaveBeenCalledOnce();
  },
};

export const RefusedOutside: Story = {
  ...played,
  play: steps(click('.games-bed'), says('outside the grid')),
};
export const RefusedTooFar: Story = {
  ...played,
  play: steps(click('[data-x="1"]'), says('not next to the bug')),
};
export const RefusedOwnCell: Story = {
  ...played,
  args: { rules: { mayStay: false } },
  play: steps(click('[data-bug]'), says('never stays put')),
};

export const CustomRules: Story = {
  args: { rules: { width: 7, height: 5, start: { x: 1, y: 1 }, maxTurns: 8, mayStay: false } },
  argTypes: { rules: { control: 'object', options: undefined } },
};

const picture = (emoji: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><text x="10" y="15" font-size="15" text-anchor="middle">${emoji}</text></svg>`)}`;

export const OwnPictures: Story = {
  args: { images: { alive: picture('🐝'), winning: picture('🥳'), killed: picture('💥') } },
};

export const Dark: Story = { ...MidGame, globals: { theme: 'dark' } };
export const Spanish: Story = { args: { messages: bugBusterEs }, play: says('El bicho está en') };
