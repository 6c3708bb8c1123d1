import { BugBusterRoot, useBugBuster, type BugBusterOptions } from '@games/react';
import type { ReactElement } from 'react';
import { recorder } from '../progress/results';
import { Reply } from './Reply';

export function BugBusterChallenge(options: BugBusterOptions): ReactElement {
  const game = useBugBuster({ ...options, onFinish: recorder('bug-buster', options.storageKey) });
  return <BugBusterRoot game={game} ending={<Reply game={game} />} />;
}
