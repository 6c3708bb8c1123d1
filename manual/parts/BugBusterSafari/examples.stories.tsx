import {
  BugBusterSafari,
  BugBusterSafariBoard,
  BugBusterSafariButton,
  BugBusterSafariEnding,
  BugBusterSafariLayout,
  BugBusterSafariRoot,
  BugBusterSafariScore,
  BugBusterSafariSuspects,
  BugBusterStatus,
  useSafari,
} from '@games/react';
import type { Meta, StoryFn } from '@storybook/react-vite';
import { showsOwnCode } from '../../support/snippet';

// The browser test draws each of these on its page.
export default {
  title: 'Live parts/BugBusterSafari',
  tags: ['!dev', '!test'],
  parameters: showsOwnCode,
} satisfies Meta;

export const Board: StoryFn = () => (
  <BugBusterSafari>
    <BugBusterSafariBoard />
    <BugBusterStatus />
  </BugBusterSafari>
);

export const Button: StoryFn = () => (
  <BugBusterSafari coach>
    <BugBusterSafariBoard />
    <BugBusterSafariButton action="watch" />
    <BugBusterSafariButton action="odds" />
  </BugBusterSafari>
);

export const Ending: StoryFn = () => (
  <BugBusterSafari rules={{ bugs: 1 }}>
    <BugBusterSafariBoard />
    <BugBusterStatus />
    <BugBusterSafariEnding />
  </BugBusterSafari>
);

export const Layout: StoryFn = () => (
  <BugBusterSafari>
    <BugBusterSafariLayout bar={<BugBusterSafariScore />} board={<BugBusterSafariBoard />}>
      <BugBusterStatus />
      <BugBusterSafariButton action="watch" />
      <BugBusterSafariEnding />
    </BugBusterSafariLayout>
  </BugBusterSafari>
);

export const Root: StoryFn = () => {
  const game = useSafari();
  return (
    <>
      <p>Score: {game.view.score}</p>
      <BugBusterSafariRoot game={game} />
    </>
  );
};

export const Score: StoryFn = () => (
  <BugBusterSafari>
    <BugBusterSafariScore />
    <BugBusterSafariBoard />
  </BugBusterSafari>
);

export const Suspects: StoryFn = () => (
  <BugBusterSafari coach>
    <BugBusterSafariBoard />
    <BugBusterSafariSuspects />
    <BugBusterSafariButton action="watch" />
  </BugBusterSafari>
);
