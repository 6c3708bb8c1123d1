import { BugBuster, Mastermind } from '@games/react';
import type { ReactElement } from 'react';

export function ThemedGames(): ReactElement {
  return (
    <div className="flex flex-wrap items-start justify-center gap-4 bg-background p-4 text-foreground">
      <Mastermind
        skin="plain"
        className="max-w-xs"
        classNames={{ peg: 'rounded-md', hole: 'rounded-md' }}
      />
      <BugBuster skin="plain" className="max-w-xs" />
    </div>
  );
}
