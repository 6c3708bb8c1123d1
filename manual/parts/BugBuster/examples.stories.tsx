import {
  BugBuster,
  BugBusterBoard,
  BugBusterButton,
  BugBusterEnding,
  BugBusterGuide,
  BugBusterHops,
  BugBusterLayout,
  BugBusterMenu,
  BugBusterRoot,
  BugBusterScore,
  BugBusterStatus,
  BugBusterTools,
  useBugBuster,
} from '@games/react';
import type { Meta, StoryFn } from '@storybook/react-vite';
import { showsOwnCode } from '../../support/snippet';

// The browser test draws each of these on its page.
export default {
  title: 'Live parts/BugBuster',
  tags: ['!dev', '!test'],
  parameters: showsOwnCode,
} satisfies Meta;

export const Board: StoryFn = () => (
  <BugBuster>
    <BugBusterBoard />
    <BugBusterStatus />
  </BugBuster>
);

export const Button: StoryFn = () => (
  <BugBuster coach>
    <BugBusterBoard />
    <BugBusterButton action="odds" />
    <BugBusterButton action="help" asChild>
      <button>Rules</button>
    </BugBusterButton>
  </BugBuster>
);

export const Ending: StoryFn = () => (
  <BugBuster rules={{ maxTurns: 1 }}>
    <BugBusterBoard />
    <BugBusterStatus />
    <BugBusterEnding figures />
  </BugBuster>
);

export const Guide: StoryFn = () => (
  <BugBuster rules="habits">
    <BugBusterBoard />
    <BugBusterGuide />
  </BugBuster>
);

export const Hops: StoryFn = () => (
  <BugBuster rules="habits">
    <BugBusterBoard />
    <BugBusterHops />
  </BugBuster>
);

export const Layout: StoryFn = () => (
  <BugBuster>
    <BugBusterLayout bar={<BugBusterScore />} board={<BugBusterBoard />}>
      <BugBusterStatus />
      <BugBusterEnding />
    </BugBusterLayout>
  </BugBuster>
);

export const Menu: StoryFn = () => (
  <BugBuster allowGiveUp>
    <BugBusterBoard />
    <BugBusterTools>
      <BugBusterMenu>
        <BugBusterButton action="give-up" />
      </BugBusterMenu>
    </BugBusterTools>
  </BugBuster>
);

export const Root: StoryFn = () => {
  const game = useBugBuster();
  return (
    <>
      <p>Moves left: {game.view.turnsLeft}</p>
      <BugBusterRoot game={game} />
    </>
  );
};

export const Score: StoryFn = () => (
  <BugBuster>
    <BugBusterScore />
    <BugBusterBoard />
  </BugBuster>
);

export const Status: StoryFn = () => (
  <BugBuster>
    <BugBusterStatus />
    <BugBusterBoard />
  </BugBuster>
);

export const Tools: StoryFn = () => (
  <BugBuster allowGiveUp>
    <BugBusterBoard />
    <BugBusterStatus />
    <BugBusterTools />
  </BugBuster>
);
