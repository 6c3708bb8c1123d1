import { Mastermind, type MastermindActions } from '@games/react';
import { useEffect, useRef } from 'react';

export function AgainstTheClock() {
  const actions = useRef<MastermindActions>(null);
  useEffect(() => {
    const timer = setTimeout(() => actions.current?.giveUp(), 60_000);
    return () => clearTimeout(timer);
  }, []);
  return <Mastermind actionsRef={actions} playAgain={false} />;
}
