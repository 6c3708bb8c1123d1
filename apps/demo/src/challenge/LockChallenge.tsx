import { MastermindRoot, usePuzzle, type PuzzleOptions } from '@games/react';
import type { ReactElement } from 'react';
import { recordLock } from '../progress/results';
import { Reply } from './Reply';

export function LockChallenge(options: PuzzleOptions): ReactElement {
  const game = usePuzzle({ ...options, onFinish: recordLock });
  return <MastermindRoot game={game} ending={<Reply game={game} />} />;
}
