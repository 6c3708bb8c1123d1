import type { GameResult } from '@games/core/daily';
import { BugBuster, MastermindRoot, useMastermind, type MastermindView } from '@games/react';
import type { ReactElement } from 'react';
import { useGameMessages } from '../site/language';

function PastMastermind({
  view,
  hintsUsed,
}: {
  view: MastermindView;
  hintsUsed: number;
}): ReactElement {
  const game = useMastermind({ view, coach: true, messages: useGameMessages().mastermind });
  return <MastermindRoot game={{ ...game, hintsUsed }} />;
}

/** A finished game's board and review. */
export function PastGame({ result }: { result: GameResult }): ReactElement {
  const messages = useGameMessages().bugBuster;
  if (result.game === 'mastermind')
    return <PastMastermind view={result.view} hintsUsed={result.hintsUsed} />;
  return <BugBuster view={result.view} coach messages={messages} />;
}
