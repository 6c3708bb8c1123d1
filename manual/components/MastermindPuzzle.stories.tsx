import { MastermindPuzzle } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { withAnatomy } from '../support/Anatomy';
import {
  boardControls,
  editableRules,
  mastermindControls,
  pegControls,
  playControls,
  rootControls,
} from '../support/controls';
import { showsCodeOf } from '../support/snippet';
import { withRecovery } from '../support/Stage';

const meta = {
  title: 'Components/MastermindPuzzle',
  component: MastermindPuzzle,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn() },
  argTypes: {
    ...rootControls,
    ...playControls,
    ...mastermindControls,
    ...pegControls,
    ...boardControls,
    level: { control: 'inline-radio', options: [1, 2, 3] },
    clues: { control: false },
  },
  decorators: [withRecovery],
  parameters: showsCodeOf('MastermindPuzzle'),
} satisfies Meta<typeof MastermindPuzzle>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = {
  tags: ['!dev'],
  args: { allowGiveUp: true },
  decorators: [withAnatomy],
};

/** The familiar riddle of a three-digit lock. */
export const ThreeDigits: Story = {
  args: { rules: { length: 3, min: 0 }, level: 2 },
  argTypes: editableRules,
};
