import { MastermindPuzzle } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import {
  boardControls,
  editableRules,
  hostControls,
  mastermindControls,
  pegControls,
  playControls,
} from '../support/controls';

const meta = {
  title: 'Components/MastermindPuzzle',
  component: MastermindPuzzle,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn() },
  ...componentMeta('MastermindPuzzle', {
    ...playControls,
    ...hostControls,
    ...mastermindControls,
    ...pegControls,
    ...boardControls,
    level: { control: 'inline-radio', options: [1, 2, 3] },
    clues: { control: false },
  }),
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
