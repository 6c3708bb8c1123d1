import { scramble } from '@games/core/progress';
import { WordLock } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { hasStatus, shows } from '../../packages/react/src/stories/steps';
import { withAnatomy } from '../support/Anatomy';
import { componentMeta } from '../support/component-meta';
import {
  editableRules,
  hostControls,
  mastermindControls,
  pegControls,
  playControls,
} from '../support/controls';
import { plainSkin, smallBox, steered, waiting } from '../support/stories';

const prize = 'The key is under the mat.';
const rules = { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 4 };

const meta: Meta<typeof WordLock> = {
  title: 'Components/WordLock',
  component: WordLock,
  args: {
    scrambled: scramble({ secret: 'SALT', prize }, 'story'),
    rules,
    onMove: fn(),
    onRefuse: fn(),
    onFinish: fn(),
  },
  ...componentMeta('WordLock', {
    ...playControls,
    ...hostControls,
    ...mastermindControls,
    ...pegControls,
    ...editableRules,
    puzzle: { control: 'boolean' },
    children: { control: false },
  }),
};

export default meta;
type Story = StoryObj<typeof WordLock>;

export const Playground: Story = {};

export const Parts: Story = { tags: ['!dev'], decorators: [withAnatomy] };

/** With `puzzle`, the clues are given, and the player works the word out from them. */
export const AsAPuzzle: Story = {
  args: { puzzle: true, rules: { alphabet: 'AEILNORST', length: 4 } },
};

/** The plain skin takes your page's font and colours. The stories above are in the wood skin. */
export const PlainSkin: Story = plainSkin;

/** Given a height, it fits: here, 300 by 440 px. */
export const InASmallBox: Story = smallBox;

/** Only now are the word and the prize in the page. */
export const Won: Story = steered({}, ({ play }) => [play('TALE', 'SALT'), shows(prize)]);

/** It keeps the word to itself, and offers another try. */
export const Lost: Story = steered({ rules: { ...rules, maxTurns: 2 } }, ({ play }) => [
  play('TALE', 'LAST'),
  hasStatus('lost'),
]);

/** There is no game to show yet, as while a save loads or the puzzle is made. */
export const Waiting: Story = waiting;
