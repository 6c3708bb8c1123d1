import type { Meta, StoryObj } from '@storybook/react-vite';
import { press, says, shows, steps } from '../stories/steps';
import { BugBusterSafari } from './BugBusterSafari';

const meta = {
  title: 'Bug Buster/Safari',
  component: BugBusterSafari,
  tags: ['!dev'],
  args: { seed: 'story', coach: false, allowGiveUp: true },
} satisfies Meta<typeof BugBusterSafari>;

export default meta;
type Story = StoryObj<typeof meta>;

export const New: Story = { play: says('Bug 1 hopped') };
export const WithCoach: Story = {
  args: { coach: true },
  play: steps(press(/^Watch/), shows('fails hop 1')),
};
