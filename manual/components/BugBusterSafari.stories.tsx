import * as safari from '@games/core/safari';
import {
  BugBusterSafari,
  BugBusterSafariBoard,
  BugBusterSafariButton,
  BugBusterSafariEnding,
  BugBusterSafariScore,
  BugBusterStatus,
} from '@games/react';
import type { Meta, StoryFn, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { hasStatus, says } from '../../packages/react/src/stories/steps';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import { gardenControls, hostControls, oneOf, playControls } from '../support/controls';
import { showsOwnCode } from '../support/snippet';
import { neverAnswer, plainSkin, smallBox, steered, waiting } from '../support/stories';

const meta = {
  title: 'Components/BugBusterSafari',
  component: BugBusterSafari,
  args: { onMove: fn(), onRefuse: fn(), onFinish: fn() },
  ...componentMeta('BugBusterSafari', {
    ...playControls,
    ...hostControls,
    ...gardenControls,
    rules: oneOf({ 'three bugs': { bugs: 3 }, 'a large garden': { width: 7, height: 7 } }),
  }),
} satisfies Meta<typeof BugBusterSafari>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Parts: Story = {
  tags: ['!dev'],
  args: { allowGiveUp: true },
  decorators: [withAnatomy],
};

/** The guide marks the species that still fit, and says why the others do not. */
export const WithTheCoach: Story = { args: { coach: true } };

/** The plain skin takes your page's font and colours. The stories above are in the wood skin. */
export const PlainSkin: Story = plainSkin;

/** Given a height, it fits: here, 300 by 440 px. */
export const InASmallBox: Story = smallBox;

/** Children take the place of the default layout. */
export const FromParts: StoryFn = () => (
  <BugBusterSafari style={{ maxWidth: '24rem' }}>
    <BugBusterSafariScore />
    <BugBusterSafariBoard />
    <BugBusterStatus />
    <BugBusterSafariButton action="watch" />
    <BugBusterSafariEnding />
  </BugBusterSafari>
);
FromParts.parameters = showsOwnCode;

const deal = { seed: 'story', rules: { bugs: 1 } };
const game = safari.createGame(deal);
const catches = safari.toView(game).reachable.filter((cell) => {
  const next = safari.play(game, cell);
  return next.ok && safari.toView(next.value).status === 'won';
});

export const Won: Story = steered(deal, ({ play }) => [play(...catches), hasStatus('won')]);

export const Lost: Story = steered({ ...deal, rules: { bugs: 1, watchCost: 50 } }, ({ play }) => [
  play('watch', 'watch'),
  says('got away'),
]);

/** There is no game to show yet, as while a save loads or `view` is `null`. */
export const Waiting: Story = waiting;

/** A move has gone to `onPlay`, whose promise has not settled. */
export const Pending: Story = steered(
  { view: safari.toView(game), onPlay: neverAnswer },
  ({ play }) => [play('watch'), says('Checking')],
);
