import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent, within } from 'storybook/test';
import { press, says, steps, type Step } from '../stories/steps';
import { MastermindSolver } from './MastermindSolver';

const meta = {
  title: 'Mastermind/Solver',
  component: MastermindSolver,
  tags: ['!dev'],
} satisfies Meta<typeof MastermindSolver>;

export default meta;
type Story = StoryObj<typeof meta>;

function answer(guess: string, digits: number, locations: number): Step {
  return async (context) => {
    const canvas = within(context.canvasElement);
    await says('I guess')(context);
    await userEvent.clear(canvas.getByRole('textbox'));
    await userEvent.type(canvas.getByRole('textbox'), guess);
    for (const [name, count] of Object.entries({
      'Correct digits': digits,
      'Correct locations': locations,
    })) {
      await userEvent.click(within(canvas.getByRole('group', { name })).getByText(count));
    }
    await press('Answer')(context);
  };
}

export const New: Story = { play: says('I guess 1 2 3 4 5.') };
export const Impossible: Story = {
  play: steps(answer('12345', 5, 4), says('impossible')),
};
export const Conflict: Story = {
  play: steps(answer('12345', 1, 0), answer('12346', 5, 0), says('Rows 1 and 2 conflict')),
};
