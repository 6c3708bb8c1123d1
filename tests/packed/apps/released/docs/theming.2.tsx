import { BugBuster, Mastermind } from '@games/react';

export const Fruit = () => (
  <Mastermind rules="classic" symbols={['🍓', '🍋', '🍇', '🍏', '🍊', '🍩']} />
);

export const OwnBug = () => (
  <BugBuster images={{ alive: '/bug.gif', winning: '/bug_win.gif', killed: '/bug_die.gif' }} />
);
