import { createGame, toView } from '@games/core/mastermind';
import {
  Mastermind,
  MastermindBoard,
  MastermindButton,
  MastermindEnding,
  MastermindKeypad,
  MastermindStatus,
} from '@games/react';
import type { Meta, StoryFn, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { SAMPLE_GUESSES, says } from '../../packages/react/src/stories/steps';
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
  title: 'Components/Mastermind',
  component: Mastermind,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn(), onExit: fn() },
  ...componentMeta('Mastermind', {
    ...playControls,
    ...hostControls,
    ...mastermindControls,
    ...pegControls,
    ...boardControls,
  }),
} satisfies Meta<typeof Mastermind>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = {
  tags: ['!dev'],
  args: { coach: true, allowGiveUp: true },
  decorators: [withAnatomy],
};

/** Four pegs of six colours, which may repeat. */
export const Classic: Story = { args: { rules: 'classic' } };

/** Hints with reasons as you play, and a review at the end. */
export const WithTheCoach: Story = { args: { coach: true, allowUndo: true, allowGiveUp: true } };

/** With an alphabet, the password can be a word. This one is SALT. */
export const WithLetters: Story = {
  args: { rules: { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 4 }, secret: 'SALT' },
  argTypes: editableRules,
};

/** Give only the rules that differ from the default. */
export const CustomRules: Story = {
  args: { rules: { length: 3, min: 1, max: 5, maxTurns: 6, repeats: 'never', hardMode: false } },
  argTypes: editableRules,
};

/** The plain skin takes your page's font and colours. The stories above are in the wood skin. */
export const PlainSkin: Story = plainSkin;

/** Given a height, it fits: here, 300 by 440 px. */
export const InASmallBox: Story = smallBox;

/** Children take the place of the default layout. */
export const FromParts: StoryFn = () => (
  <Mastermind style={{ maxWidth: '24rem' }}>
    <MastermindBoard field rows="played" />
    <MastermindStatus />
    <MastermindKeypad>
      <MastermindButton action="delete" />
      <MastermindButton action="submit" />
    </MastermindKeypad>
    <MastermindEnding />
  </Mastermind>
);
FromParts.parameters = showsOwnCode;

export const Won: Story = steered({ secret: '89734' }, ({ play }) => [
  play('12345', '56789', '89734'),
  says('The treasure is yours'),
]);

export const Lost: Story = steered({ secret: '89734' }, ({ play }) => [
  play(...SAMPLE_GUESSES),
  says('The password was 8 9 7 3 4.'),
]);

/** There is no game to show yet, as while a save loads or `view` is `null`. */
export const Waiting: Story = waiting;

/** A move has gone to `onPlay`, whose promise has not settled. */
export const Pending: Story = steered(
  { view: toView(createGame({ seed: 'story' })), onPlay: neverAnswer },
  ({ play }) => [play('12345'), says('Checking')],
);
