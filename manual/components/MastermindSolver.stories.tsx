import { MastermindSolver } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { withAnatomy } from '../support/Anatomy';
import { mastermindControls, rootControls } from '../support/controls';
import { showsCodeOf } from '../support/snippet';
import { withRecovery } from '../support/Stage';

const meta = {
  title: 'Components/MastermindSolver',
  component: MastermindSolver,
  argTypes: { ...rootControls, ...mastermindControls, storageKey: { control: 'text' } },
  decorators: [withRecovery],
  parameters: showsCodeOf('MastermindSolver'),
} satisfies Meta<typeof MastermindSolver>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = { tags: ['!dev'], decorators: [withAnatomy] };

/** Think of four pegs of six colours. */
export const Classic: Story = { args: { rules: 'classic' } };
