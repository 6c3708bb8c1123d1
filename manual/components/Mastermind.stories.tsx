import { Mastermind } from '@games/react';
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
  title: 'Components/Mastermind',
  component: Mastermind,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn(), onExit: fn() },
  ...componentMeta('Mastermind', {
    ...playControls,
    ...hostControls,
    ...mastermindControls,
    ...pegControls,
    ...boardControls,
  }),
} satisfies Meta<typeof Mastermind>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = {
  tags: ['!dev'],
  args: { coach: true, allowGiveUp: true },
  decorators: [withAnatomy],
};

/** Four pegs of six colours, which may repeat. */
export const Classic: Story = { args: { rules: 'classic' } };

/** Hints with reasons as you play, and a review at the end. */
export const WithTheCoach: Story = { args: { coach: true, allowUndo: true, allowGiveUp: true } };

/** With an alphabet, the password can be a word. This one is SALT. */
export const WordLock: Story = {
  args: { rules: { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 4 }, secret: 'SALT' },
  argTypes: editableRules,
};

/** Give only the rules that differ from the default. */
export const CustomRules: Story = {
  args: { rules: { length: 3, min: 1, max: 5, maxTurns: 6, repeats: 'never', hardMode: false } },
  argTypes: editableRules,
};
