import { MastermindSolver } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fireEvent, within } from 'storybook/test';
import { hasStatus, says, type Step } from '../../packages/react/src/stories/steps';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import { mastermindControls } from '../support/controls';
import { plainSkin, played } from '../support/stories';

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

/** The plain skin takes your page's font and colours. The stories above are in the wood skin. */
export const PlainSkin: Story = plainSkin;

/** Scores the computer's first guess, with clicks that leave the reader's focus where it is. */
function score(count: number): Step {
  return async (context) => {
    const canvas = within(context.canvasElement);
    await says('I guess')(context);
    for (const name of ['Correct digits', 'Correct locations'])
      await fireEvent.click(within(canvas.getByRole('group', { name })).getByText(count));
    await fireEvent.click(canvas.getByRole('button', { name: 'Answer' }));
  };
}

/** The computer has found the code. */
export const Won: Story = played(score(5), says('Cracked it'));

/** The computer has run out of turns. */
export const Lost: Story = {
  args: { rules: { maxTurns: 1 } },
  ...played(score(1), hasStatus('lost')),
};
