import type { Meta, StoryObj } from '@storybook/react-vite';
import { Mastermind } from '..';
import { guess, press, SAMPLE_GUESSES, says, shows, steps } from '../stories/steps';

const meta = {
  title: 'Mastermind/Coach',
  component: Mastermind,
  tags: ['!dev'],
  args: { coach: true, secret: [8, 9, 7, 3, 4] },
} satisfies Meta<typeof Mastermind>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Hints: Story = {
  play: steps(
    guess(...SAMPLE_GUESSES.slice(0, 3)),
    shows('174 codes left'),
    press('Hint'),
    shows('Note it'),
  ),
};

export const Supposition: Story = {
  args: { secret: undefined, seed: 'q34' },
  play: steps(
    guess('12345', '23467', '61573'),
    press('Hint'),
    shows('Pencil it in'),
    press('Next'),
    press('Next'),
    press('Next'),
    shows('So 6 is out'),
  ),
};

/** The specification's first sample game. */
export const ReviewOfALoss: Story = {
  play: steps(
    guess(...SAMPLE_GUESSES),
    press('Review'),
    press(/^Review guess 1,/),
    shows('Its answer left 3,120 codes.'),
  ),
};

export const ReviewOfAWin: Story = {
  args: { secret: [4, 7, 5, 8, 6] },
  globals: { theme: 'dark' },
  play: steps(
    guess('12345', '34567', '43568', '43659', '43785', '47386', '47586'),
    press('Review'),
    press(/^Review guess 7,/),
    shows('Only one code was left'),
  ),
};

export const TooManyCodes: Story = {
  args: { secret: undefined, rules: { length: 8, alphabet: 'ABCDEFGHIJKLMNOP' } },
  play: steps(
    guess('abcdefgh'),
    says('9 guesses remaining'),
    press('Hint'),
    shows('I can follow only 100,000,000'),
  ),
};

export const Trickster: Story = {
  args: { trickster: true, secret: undefined },
  play: steps(guess('12345'), shows('3,840 codes left')),
};
