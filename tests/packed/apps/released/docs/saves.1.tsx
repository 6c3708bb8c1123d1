import { Mastermind } from '@games/react';

export const Saved = () => <Mastermind storageKey="my-game" />;
