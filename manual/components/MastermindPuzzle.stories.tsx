import { createGame, createPuzzle, toView } from '@games/core/puzzle';
import {
  MastermindPuzzle,
  MastermindBoard,
  MastermindEnding,
  MastermindEntry,
  MastermindStatus,
} from '@games/react';
import type { Meta, StoryFn, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { hasStatus, says } from '../../packages/react/src/stories/steps';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import {
  boardControls,
  editableRules,
  hostControls,
  mastermindControls,
  pegControls,
  playControls,
} from '../support/controls';
import { showsOwnCode } from '../support/snippet';
import { neverAnswer, plainSkin, smallBox, steered, waiting } from '../support/stories';

const meta = {
  title: 'Components/MastermindPuzzle',
  component: MastermindPuzzle,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn() },
  ...componentMeta('MastermindPuzzle', {
    ...playControls,
    ...hostControls,
    ...mastermindControls,
    ...pegControls,
    ...boardControls,
    level: { control: 'inline-radio', options: [1, 2, 3] },
    clues: { control: false },
  }),
} satisfies Meta<typeof MastermindPuzzle>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = {
  tags: ['!dev'],
  args: { allowGiveUp: true },
  decorators: [withAnatomy],
};

/** The familiar riddle of a three-digit lock. */
export const ThreeDigits: Story = {
  args: { rules: { length: 3, min: 0 }, level: 2 },
  argTypes: editableRules,
};

/** The plain skin takes your page's font and colours. The stories above are in the wood skin. */
export const PlainSkin: Story = plainSkin;

/** Given a height, it fits: here, 300 by 440 px. */
export const InASmallBox: Story = smallBox;

/** Children take the place of the default layout. */
export const FromParts: StoryFn = () => (
  <MastermindPuzzle style={{ maxWidth: '24rem' }}>
    <MastermindEntry />
    <MastermindEnding />
    <MastermindStatus />
    <MastermindBoard />
  </MastermindPuzzle>
);
FromParts.parameters = showsOwnCode;

const known = { seed: 'story', secret: '89734' };

export const Won: Story = steered(known, ({ play }) => [play('89734'), hasStatus('won')]);

/** A wrong answer costs nothing, so a lock is lost only by giving up or by your `end`. */
export const Lost: Story = steered(known, ({ giveUp }) => [giveUp, says('8 9 7 3 4')]);

/** There is no game to show yet, as while a save loads or `view` is `null`. */
export const Waiting: Story = waiting;

const made = createPuzzle({ level: 1, seed: 'story' });

/** A move has gone to `onPlay`, whose promise has not settled. */
export const Pending: Story = steered(
  { view: made.ok ? toView(createGame(made.value)) : null, onPlay: neverAnswer },
  ({ play }) => [play('12345'), says('Checking')],
);
