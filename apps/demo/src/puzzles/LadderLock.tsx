import { MastermindRoot, usePuzzle } from '@games/react';
import type { ReactElement, ReactNode } from 'react';
import { OnePlay } from '../play/OnePlay';
import { useBookmark } from '../play/use-bookmark';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { ladderId, ladderKey, type LockName } from '../progress/keys';
import { ladderLock } from './stages';

type Props = { puzzle: LockName; isMounted: boolean; ending: ReactNode };

export function LadderLock({ puzzle, isMounted, ending }: Props): ReactElement {
  const { messages, checkNotes, offerHelp } = useMastermindOptions('mastermind-puzzle');
  const storageKey = isMounted ? ladderKey(puzzle) : undefined;
  useBookmark(storageKey, { n: puzzle });
  const game = usePuzzle({
    ...ladderLock(puzzle),
    ...{ storageKey, messages, checkNotes, offerHelp },
    allowGiveUp: true,
    playAgain: false,
  });
  const id = isMounted ? ladderId(puzzle) : undefined;
  return (
    <OnePlay kind="mastermind-puzzle" {...{ id, game, ending }}>
      <MastermindRoot game={game} ending={ending} />
    </OnePlay>
  );
}
