import { BugBuster, BugBusterSafari, Mastermind, MastermindPuzzle } from '@games/react';
import '@games/react/styles.css';

export default function Games() {
  return (
    <>
      <Mastermind rules="classic" storageKey="mastermind" />
      <MastermindPuzzle level={2} />
      <BugBuster />
      <BugBusterSafari />
    </>
  );
}
