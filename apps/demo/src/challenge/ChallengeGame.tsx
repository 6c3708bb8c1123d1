import { encodeChallenge } from '@games/core/daily';
import type { AnyChallenge } from '@games/core/progress';
import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { useGameMessages } from '../languages/language';
import { useBookmark } from '../play/use-bookmark';
import { useMastermindOptions } from '../play/use-mastermind-options';

const MastermindChallenge = dynamic(() =>
  import('./MastermindChallenge').then((file) => file.MastermindChallenge),
);
const LockChallenge = dynamic(() => import('./LockChallenge').then((file) => file.LockChallenge));
const BugBusterChallenge = dynamic(() =>
  import('./BugBusterChallenge').then((file) => file.BugBusterChallenge),
);

export function ChallengeGame({ challenge }: { challenge: AnyChallenge }): ReactElement {
  // A key for each challenge, so that opening a second loses nothing.
  const storageKey = `games:challenge:${encodeChallenge(challenge).slice(0, 9)}`;
  const options = useMastermindOptions();
  const messages = useGameMessages().bugBuster;
  useBookmark(storageKey);
  const shared = { storageKey, coach: true, playAgain: false, allowGiveUp: true };
  if (challenge.game === 'mastermind-puzzle')
    return (
      <LockChallenge
        {...shared}
        messages={options.messages}
        checkNotes={options.checkNotes}
        rules={challenge.rules}
        clues={challenge.clues}
      />
    );
  return challenge.game === 'mastermind' ? (
    <MastermindChallenge
      {...shared}
      {...options}
      rules={challenge.rules}
      secret={challenge.secret}
    />
  ) : (
    <BugBusterChallenge
      {...shared}
      messages={messages}
      rules={challenge.rules}
      seed={challenge.seed}
    />
  );
}
