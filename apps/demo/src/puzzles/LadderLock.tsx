import { MastermindRoot, usePuzzle } from '@games/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { OnePlay } from '../play/OnePlay';
import { ShareResult } from '../play/ShareResult';
import { useBookmark } from '../play/use-bookmark';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { progressAt } from '../progress/games';
import { ladderId, ladderKey, type LockName } from '../progress/keys';
import { useResultLookup, useSettledResult } from '../progress/results';
import { ladderLock, teachingSeed } from './stages';

type Props = { puzzle: LockName; isMounted: boolean; next: ReactNode };

export function LadderLock({ puzzle, isMounted, next }: Props): ReactElement {
  const t = useTranslations();
  const { messages, checkNotes, offerHelp } = useMastermindOptions('mastermind-puzzle');
  const ownKey = isMounted ? ladderKey(puzzle) : undefined;
  const storageKey = useSettledResult(ownKey) ? undefined : ownKey;
  useBookmark(storageKey, { n: puzzle });
  const game = usePuzzle({
    ...ladderLock(puzzle),
    // A lock that was begun is played out as it was, whichever seed its place has now.
    seed: (storageKey && progressAt(storageKey)?.seed) || teachingSeed(puzzle),
    ...{ storageKey, messages, checkNotes, offerHelp },
    allowGiveUp: true,
    playAgain: false,
  });
  const id = isMounted ? ladderId(puzzle) : undefined;
  const shown = useResultLookup()(id ?? '') ?? game;
  const ending = (
    <>
      {next}
      {shown.view.status !== 'playing' && (
        <ShareResult
          title={t('stats.lockNumber', { puzzle })}
          game={shown}
          link={() => ({ path: '/puzzles/', query: { n: puzzle } })}
        />
      )}
    </>
  );
  return (
    <OnePlay kind="mastermind-puzzle" {...{ id, game, ending }}>
      <MastermindRoot game={game} ending={ending} />
    </OnePlay>
  );
}
