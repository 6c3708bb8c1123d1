import { encodeChallenge } from '@games/core/daily';
import type { AnyChallenge } from '@games/core/progress';
import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { useGameMessages } from '../languages/language';
import { useBookmark } from '../play/use-bookmark';
import { useHelpOffer } from '../progress/help-offer';
import { useCheckNotes } from '../play/use-mastermind-options';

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
  const messages = useGameMessages();
  const checkNotes = useCheckNotes();
  const offerHelp = useHelpOffer(challenge.game);
  useBookmark(storageKey);
  const shared = { storageKey, offerHelp, coach: true, playAgain: false, allowGiveUp: true };
  if (challenge.game === 'mastermind-puzzle')
    return (
      <LockChallenge
        {...shared}
        messages={messages.mastermind}
        checkNotes={checkNotes}
        rules={challenge.rules}
        clues={challenge.clues}
      />
    );
  return challenge.game === 'mastermind' ? (
    <MastermindChallenge
      {...shared}
      messages={messages.mastermind}
      checkNotes={checkNotes}
      confirmRepeats
      rules={challenge.rules}
      secret={challenge.secret}
    />
  ) : (
    <BugBusterChallenge
      {...shared}
      messages={messages.bugBuster}
      rules={challenge.rules}
      seed={challenge.seed}
    />
  );
}
