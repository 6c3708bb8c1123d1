import { MastermindRoot, usePuzzle } from '@games/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { OnePlay } from '../play/OnePlay';
import { ShareResult } from '../play/ShareResult';
import { useBookmark } from '../play/use-bookmark';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { ladderId, ladderKey, type LockName } from '../progress/keys';
import { ladderLock } from './stages';

type Props = { puzzle: LockName; isMounted: boolean; next: ReactNode };

export function LadderLock({ puzzle, isMounted, next }: Props): ReactElement {
  const t = useTranslations();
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
  const ending = (
    <>
      {next}
      {game.view.status !== 'playing' && (
        <ShareResult title={t('stats.lockNumber', { puzzle })} game={game} />
      )}
    </>
  );
  return (
    <OnePlay kind="mastermind-puzzle" {...{ id, game, ending }}>
      <MastermindRoot game={game} ending={ending} />
    </OnePlay>
  );
}
