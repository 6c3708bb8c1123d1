import { createGame, presets, toView } from '@games/core/bug-buster';
import {
  BugBuster,
  BugBusterBoard,
  BugBusterEnding,
  BugBusterScore,
  BugBusterStatus,
} from '@games/react';
import type { Meta, StoryFn, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { picksFor, says } from '../../packages/react/src/stories/steps';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import {
  BEE,
  editableRules,
  gardenControls,
  hostControls,
  playControls,
} from '../support/controls';
import { showsOwnCode } from '../support/snippet';
import { neverAnswer, plainSkin, smallBox, steered, waiting } from '../support/stories';

const meta = {
  title: 'Components/BugBuster',
  component: BugBuster,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn(), onExit: fn() },
  ...componentMeta('BugBuster', {
    ...playControls,
    ...hostControls,
    ...gardenControls,
    rules: { control: 'select', options: Object.keys(presets) },
    children: { control: false },
  }),
} satisfies Meta<typeof BugBuster>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = {
  tags: ['!dev'],
  args: { rules: 'habits', coach: true, allowGiveUp: true },
  decorators: [withAnatomy],
};

/** The bug has a habit. Read its trail against the field guide. */
export const Habits: Story = { args: { rules: 'habits', coach: true } };

/** Give only the rules that differ from the default. */
export const CustomRules: Story = {
  args: { rules: { width: 7, height: 5, start: { x: 1, y: 1 }, maxTurns: 8, mayStay: false } },
  argTypes: editableRules,
};

/** Any picture's address will do. */
export const OwnPictures: Story = {
  args: { images: BEE },
  argTypes: { images: { control: false } },
};

/** The plain skin takes your page's font and colours. The stories above are in the wood skin. */
export const PlainSkin: Story = plainSkin;

/** Given a height, it fits: here, 300 by 440 px. */
export const InASmallBox: Story = smallBox;

/** Children take the place of the default layout. */
export const FromParts: StoryFn = () => (
  <BugBuster style={{ maxWidth: '24rem' }}>
    <BugBusterStatus />
    <BugBusterBoard />
    <BugBusterScore />
    <BugBusterEnding />
  </BugBuster>
);
FromParts.parameters = showsOwnCode;

const deal = { seed: 'story' };

export const Won: Story = steered(deal, ({ play }) => [
  play(...picksFor(deal, false, true)),
  says('scored 80'),
]);

export const Lost: Story = steered(deal, ({ play }) => [
  play(...picksFor(deal, false, false, false, false, false)),
  says('The bug wins!'),
]);

/** There is no game to show yet, as while a save loads or `view` is `null`. */
export const Waiting: Story = waiting;

/** A move has gone to `onPlay`, whose promise has not settled. */
export const Pending: Story = steered(
  { view: toView(createGame(deal)), onPlay: neverAnswer },
  ({ play }) => [play({ x: 2, y: 2 }), says('Checking')],
);
