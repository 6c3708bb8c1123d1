import { BugBuster } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { withAnatomy } from '../support/Anatomy';
import {
  BEE,
  editableRules,
  gardenControls,
  hostControls,
  playControls,
  rootControls,
} from '../support/controls';
import { showsCodeOf } from '../support/snippet';
import { withRecovery } from '../support/Stage';

const meta = {
  title: 'Components/BugBuster',
  component: BugBuster,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn(), onExit: fn() },
  argTypes: {
    ...rootControls,
    ...playControls,
    ...hostControls,
    ...gardenControls,
    rules: { control: 'select', options: ['classic', 'habits'] },
    children: { control: false },
  },
  decorators: [withRecovery],
  parameters: showsCodeOf('BugBuster'),
} satisfies Meta<typeof BugBuster>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = {
  tags: ['!dev'],
  args: { rules: 'habits', coach: true, allowGiveUp: true },
  decorators: [withAnatomy],
};

/** The bug has a habit. Read its trail against the field guide. */
export const Habits: Story = { args: { rules: 'habits', coach: true } };

/** Give only the rules that differ from the default. */
export const CustomRules: Story = {
  args: { rules: { width: 7, height: 5, start: { x: 1, y: 1 }, maxTurns: 8, mayStay: false } },
  argTypes: editableRules,
};

/** Any picture's address will do. */
export const OwnPictures: Story = {
  args: { images: BEE },
  argTypes: { images: { control: false } },
};
