import { BugBusterRoot, useBugBuster, type BugBusterOptions } from '@games/react';
import type { ReactElement } from 'react';
import { recordBugBuster } from '../progress/results';
import { Reply } from './Reply';

export function BugBusterChallenge(options: BugBusterOptions): ReactElement {
  const game = useBugBuster({ ...options, onFinish: recordBugBuster });
  return <BugBusterRoot game={game} ending={<Reply game={game} />} />;
}
