import type { Meta, StoryObj } from '@storybook/react-vite';
import { PlainBugBuster } from '../../examples/from-hooks/PlainBugBuster';
import { PlainMastermind } from '../../examples/from-hooks/PlainMastermind';
import { DailyLock } from '../../examples/newspaper/DailyLock';
import { TwoPlayers } from '../../examples/two-players/TwoPlayers';
import { ClassroomDemo, EscapeRoomDemo, PrizeDemo, TailwindDemo } from './demos';

export default { title: 'Recipes/Live', tags: ['!dev'] } satisfies Meta;

export const EscapeRoomLock: StoryObj = { render: () => <EscapeRoomDemo seconds={180} /> };

export const Newspaper: StoryObj = { render: () => <DailyLock /> };

export const Tailwind: StoryObj = {
  render: () => <TailwindDemo />,
  parameters: { stage: false, docs: { story: { inline: false, height: '720px' } } },
};

export const OneDevice: StoryObj = { render: () => <TwoPlayers /> };

export const PrizeGames: StoryObj = { render: () => <PrizeDemo /> };

export const ThreeLocks: StoryObj = { render: () => <ClassroomDemo /> };

export const FromHooks: StoryObj = {
  render: () => (
    <div className="manual-pair">
      <PlainMastermind />
      <PlainBugBuster />
    </div>
  ),
};
