import { MastermindSecretEntry } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import { mastermindControls, pegControls } from '../support/controls';
import { plainSkin } from '../support/stories';

const meta = {
  title: 'Components/MastermindSecretEntry',
  component: MastermindSecretEntry,
  args: { onSecret: fn() },
  ...componentMeta('MastermindSecretEntry', { ...mastermindControls, ...pegControls }, [
    'onSecret',
  ]),
} satisfies Meta<typeof MastermindSecretEntry>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = { tags: ['!dev'], decorators: [withAnatomy] };

/** Give it the same rules as the game that follows. */
export const Classic: Story = { args: { rules: 'classic' } };

/** The plain skin takes your page's font and colours. The stories above are in the wood skin. */
export const PlainSkin: Story = plainSkin;
