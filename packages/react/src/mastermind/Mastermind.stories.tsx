import { createGame, toView } from '@games/core/mastermind';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { mastermindEs } from '../locales/es';
import { guess, press, says, shows, steps } from '../stories/steps';
import { Mastermind } from './Mastermind';

const meta = {
  title: 'Mastermind',
  component: Mastermind,
  tags: ['!dev'],
  args: { onFinish: fn(), onExit: fn() },
} satisfies Meta<typeof Mastermind>;

export default meta;
type Story = StoryObj<typeof meta>;

const known = { secret: [8, 9, 7, 3, 4] };
const fixed = { args: known };

export const Help: Story = { play: steps(press('How to play'), shows('never which')) };

export const MidGame: Story = {
  ...fixed,
  play: steps(
    guess('12345', '56789', '34785'),
    says('4 of 5 correct digits. 1 of 5 correct locations.'),
  ),
};

export const WithNotes: Story = {
  ...fixed,
  play: steps(
    guess('12345', '56789'),
    press('Notes'),
    press('5'),
    press('7'),
    press('7, ruled out'),
    press('Row 1, place 2: 2'),
    shows('2 in place 2, not here'),
  ),
};

export const Left: Story = {
  ...fixed,
  play: steps(guess('89734'), press('No'), says('Thanks for playing.')),
};

export const RefusedEmpty: Story = { ...fixed, play: steps(guess(''), says('Nothing entered')) };
export const RefusedTooFew: Story = {
  ...fixed,
  play: steps(guess('1234'), says('Too few digits')),
};
export const RefusedTooMany: Story = {
  ...fixed,
  play: steps(guess('123456'), says('Too many digits')),
};
export const RefusedNotADigit: Story = {
  ...fixed,
  play: steps(guess('12a45'), says('“a” is not a digit')),
};
export const RefusedOutOfRange: Story = {
  ...fixed,
  play: steps(guess('01234'), says('Use 1 to 9')),
};

export const RefusedRepeat: Story = {
  ...fixed,
  args: { rules: 'bullsAndCows' },
  play: steps(guess('1123'), says('1 is repeated')),
};

export const RefusedInHardMode: Story = {
  ...fixed,
  args: { ...known, rules: { hardMode: true } },
  play: steps(guess('12345', '12346'), says('does not fit guess 1')),
};

export const Classic: Story = {
  args: { rules: 'classic', seed: 'story' },
  play: steps(guess('1122', '3456'), says('8 guesses')),
};
export const BullsAndCows: Story = {
  args: { rules: 'bullsAndCows', seed: 'story' },
  play: steps(guess('0123'), says('9 guesses')),
};
export const SuperMastermind: Story = {
  args: { rules: 'superMastermind', seed: 'story' },
  play: steps(guess('11223', '45678'), says('10 guesses')),
};

export const Dark: Story = { ...MidGame, globals: { theme: 'dark' } };

export const Spanish: Story = {
  args: { messages: mastermindEs },
  play: says('10 intentos restantes.'),
};

export const Failed: Story = {
  ...fixed,
  args: { view: toView(createGame(known)), onPlay: () => Promise.reject(new Error('Offline')) },
  play: steps(guess('12345'), says('did not get through')),
};

export const GivingUp: Story = {
  ...fixed,
  args: { ...known, allowGiveUp: true, allowUndo: true },
  play: steps(guess('12345'), press('More'), press('Give up'), says('It counts as a loss')),
};

export const WordLock: Story = {
  ...fixed,
  args: { rules: { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 4 }, secret: 'SALT' },
  play: steps(guess('tale'), says('3 of 4 correct letters.')),
};

export const HoldsAndNotes: Story = {
  ...fixed,
  play: steps(
    guess('12345'),
    press('8'),
    press('Hold'),
    press('Notes'),
    press('Grid of notes'),
    press('2 in place 2'),
    shows('Place 1: 8, held'),
  ),
};
