import { presets } from '@games/core/bug-buster';
import { BugBuster } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import {
  BEE,
  editableRules,
  gardenControls,
  hostControls,
  playControls,
} from '../support/controls';

const meta = {
  title: 'Components/BugBuster',
  component: BugBuster,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn(), onExit: fn() },
  ...componentMeta('BugBuster', {
    ...playControls,
    ...hostControls,
    ...gardenControls,
    rules: { control: 'select', options: Object.keys(presets) },
    children: { control: false },
  }),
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
