import { BugBuster, Mastermind } from '@games/react';

export const Classic = () => <Mastermind rules="classic" />;
export const Short = () => <Mastermind rules={{ length: 3, maxTurns: 6 }} />;
export const Wide = () => <BugBuster rules={{ width: 6 }} />;
