import { MastermindSolver } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import { mastermindControls } from '../support/controls';

const meta = {
  title: 'Components/MastermindSolver',
  component: MastermindSolver,
  ...componentMeta('MastermindSolver', {
    ...mastermindControls,
    storageKey: { control: 'text' },
    storage: { control: false },
  }),
} satisfies Meta<typeof MastermindSolver>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = { tags: ['!dev'], decorators: [withAnatomy] };

/** Think of four pegs of six colours. */
export const Classic: Story = { args: { rules: 'classic' } };
