import { MastermindSecretEntry } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { withAnatomy } from '../support/Anatomy';
import { mastermindControls, pegControls, rootControls } from '../support/controls';
import { showsCodeOf } from '../support/snippet';
import { withRecovery } from '../support/Stage';

const meta = {
  title: 'Components/MastermindSecretEntry',
  component: MastermindSecretEntry,
  args: { onSecret: fn() },
  argTypes: { ...rootControls, ...mastermindControls, ...pegControls },
  decorators: [withRecovery],
  parameters: showsCodeOf('MastermindSecretEntry', ['onSecret']),
} satisfies Meta<typeof MastermindSecretEntry>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = { tags: ['!dev'], decorators: [withAnatomy] };

/** Give it the same rules as the game that follows. */
export const Classic: Story = { args: { rules: 'classic' } };
