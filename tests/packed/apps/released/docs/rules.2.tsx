import { Mastermind } from '@games/react';

export const WordLock = () => (
  <Mastermind
    rules={{ alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 4 }}
    secret="SALT"
    playAgain={false}
  />
);
