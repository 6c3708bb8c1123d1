import { BugBusterSafari } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import { gardenControls, hostControls, oneOf, playControls } from '../support/controls';

const meta = {
  title: 'Components/BugBusterSafari',
  component: BugBusterSafari,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn() },
  ...componentMeta('BugBusterSafari', {
    ...playControls,
    ...hostControls,
    ...gardenControls,
    rules: oneOf({ 'three bugs': { bugs: 3 }, 'a large garden': { width: 7, height: 7 } }),
  }),
} satisfies Meta<typeof BugBusterSafari>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = {
  tags: ['!dev'],
  args: { allowGiveUp: true },
  decorators: [withAnatomy],
};

/** The guide marks the species that still fit, and says why the others do not. */
export const WithTheCoach: Story = { args: { coach: true } };
