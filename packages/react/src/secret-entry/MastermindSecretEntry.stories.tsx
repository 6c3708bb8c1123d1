import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { press, steps } from '../stories/steps';
import { MastermindSecretEntry } from './MastermindSecretEntry';

const meta = {
  title: 'Mastermind/Secret entry',
  component: MastermindSecretEntry,
  tags: ['!dev'],
  args: { onSecret: fn() },
} satisfies Meta<typeof MastermindSecretEntry>;

export default meta;

export const New: StoryObj<typeof meta> = {
  async play(context) {
    await steps(...[...'89734', 'Lock it'].map(press))(context);
    await expect(context.args.onSecret).toHaveBeenCalledWith([8, 9, 7, 3, 4]);
  },
};
