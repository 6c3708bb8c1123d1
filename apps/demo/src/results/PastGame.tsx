import type { GameResult } from '@games/core/daily';
import { BugBuster, MastermindRoot, useMastermind } from '@games/react';
import type { ReactElement, ReactNode } from 'react';
import { useGameMessages } from '../site/language';

type Props<Result> = { result: Result; ending?: ReactNode };

function PastMastermind({
  result,
  ending,
}: Props<GameResult & { game: 'mastermind' }>): ReactElement {
  const game = useMastermind({
    view: result.view,
    coach: true,
    messages: useGameMessages().mastermind,
  });
  return <MastermindRoot game={{ ...game, hintsUsed: result.hintsUsed }} ending={ending} />;
}

/** A finished game's board and review. */
export function PastGame({ result, ending }: Props<GameResult>): ReactElement {
  const messages = useGameMessages().bugBuster;
  if (result.game === 'mastermind') return <PastMastermind result={result} ending={ending} />;
  return <BugBuster view={result.view} coach messages={messages} ending={ending} />;
}
