import { BugBuster } from '@games/react';

export const Habits = () => <BugBuster rules="habits" coach />;
