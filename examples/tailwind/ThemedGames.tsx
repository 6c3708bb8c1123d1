import { BugBuster, Mastermind } from '@games/react';
import type { ReactElement } from 'react';

export function ThemedGames(): ReactElement {
  return (
    <div className="flex flex-wrap items-start justify-center gap-4 bg-background p-4">
      <Mastermind
        className="max-w-xs"
        classNames={{ peg: 'rounded-md', hole: 'rounded-md', button: 'shadow-none' }}
      />
      <BugBuster className="max-w-xs" />
    </div>
  );
}
