import { Mastermind } from '@games/react';

export const Coached = () => <Mastermind coach />;
