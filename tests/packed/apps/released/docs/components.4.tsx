import {
  BugBuster,
  BugBusterBoard,
  BugBusterEnding,
  BugBusterGuide,
  BugBusterHops,
  BugBusterScore,
  BugBusterStatus,
  BugBusterTools,
} from '@games/react';

export const FromParts = () => (
  <BugBuster rules="habits">
    <BugBusterScore />
    <BugBusterBoard />
    <BugBusterHops />
    <BugBusterStatus />
    <BugBusterEnding />
    <BugBusterTools />
    <BugBusterGuide />
  </BugBuster>
);
