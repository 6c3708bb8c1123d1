import { MastermindRoot, useMastermind, type MastermindOptions } from '@games/react';
import type { ReactElement } from 'react';
import { recorder } from '../progress/results';
import { Reply } from './Reply';

export function MastermindChallenge(options: MastermindOptions): ReactElement {
  const game = useMastermind({ ...options, onFinish: recorder('mastermind', options.storageKey) });
  return <MastermindRoot game={game} ending={<Reply game={game} />} />;
}
