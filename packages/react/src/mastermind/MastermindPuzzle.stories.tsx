import type { Meta, StoryObj } from '@storybook/react-vite';
import { guess, press, says, steps } from '../stories/steps';
import { MastermindPuzzle } from './MastermindPuzzle';

const meta = {
  title: 'Mastermind/Puzzle',
  component: MastermindPuzzle,
  tags: ['!dev'],
  args: { seed: 'story', level: 1 },
} satisfies Meta<typeof MastermindPuzzle>;

export default meta;
type Story = StoryObj<typeof meta>;

const ready = says('Find the code');
const known = { args: { secret: '89734' } };

export const New: Story = { play: ready };
export const WrongAnswer: Story = {
  ...known,
  play: steps(ready, guess('12345'), says('does not fit row')),
};
export const Solved: Story = {
  ...known,
  play: steps(ready, guess('89734'), press('Review'), press('Next'), press('Back')),
};
