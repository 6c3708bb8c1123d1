import { Mastermind } from '@games/react';

export const Square = () => <Mastermind className="max-w-xs" classNames={{ peg: 'rounded-md' }} />;
