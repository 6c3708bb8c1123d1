import { Mastermind } from '@games/react';
import { mastermindEs } from '@games/react/locales/es';

export const Spanish = () => <Mastermind messages={mastermindEs} />;

export const Reworded = () => (
  <Mastermind messages={{ won: 'You win!', lost: (code) => `It was ${code}.` }} />
);
