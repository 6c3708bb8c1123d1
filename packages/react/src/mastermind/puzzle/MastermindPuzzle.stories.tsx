import type { Meta, StoryObj } from '@storybook/react-vite';
import { guess, press, says, shows, steps } from '../../stories/steps';
import { MastermindPuzzle } from './MastermindPuzzle';

const meta = {
  title: 'Mastermind/Puzzle',
  component: MastermindPuzzle,
  args: { seed: 'story', level: 1 },
  argTypes: { level: { control: 'inline-radio', options: [1, 2, 3] } },
  parameters: { controls: { include: ['level', 'seed', 'coach', 'allowGiveUp'] } },
} satisfies Meta<typeof MastermindPuzzle>;

export default meta;
type Story = StoryObj<typeof meta>;

const ready = says('Find the code');
const known = { args: { secret: '89734' }, tags: ['!autodocs'] };

export const New: Story = { play: ready };
export const WrongAnswer: Story = {
  ...known,
  play: steps(ready, guess('12345'), says('does not fit row')),
};
export const Solved: Story = {
  ...known,
  play: steps(ready, guess('89734'), press('Next'), shows('Step 2 of')),
};
