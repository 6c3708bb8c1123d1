import { MastermindRoot, usePuzzle, type PuzzleOptions } from '@games/react';
import type { ReactElement } from 'react';
import { recorder } from '../progress/results';
import { Reply } from './Reply';

export function LockChallenge(options: PuzzleOptions): ReactElement {
  const game = usePuzzle({
    ...options,
    onFinish: recorder('mastermind-puzzle', options.storageKey),
  });
  return <MastermindRoot game={game} ending={<Reply game={game} />} />;
}
