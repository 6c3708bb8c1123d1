import { encodeChallenge, shareText, type Challenge } from '@games/core/daily';
import { BugBusterRoot, MastermindRoot, useBugBuster, useMastermind } from '@games/react';
import type { ReactElement } from 'react';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { recordBugBuster, recordMastermind, type Finish } from '../progress/results';
import { useGameMessages, useTranslate } from '../site/language';
import { ShareButton } from '../site/ShareButton';

type Props<Game> = { challenge: Extract<Challenge, { game: Game }> };

// A key for each challenge, so that opening a second loses nothing.
const optionsFor = (
  challenge: Challenge,
): { storageKey: string; coach: true; allowGiveUp: true; playAgain: false } => ({
  storageKey: `games:challenge:${encodeChallenge(challenge).slice(0, 9)}`,
  coach: true,
  playAgain: false,
  allowGiveUp: true,
});

function Reply({ game: { view, hintsUsed } }: { game: Finish }): ReactElement {
  const t = useTranslate();
  const text = shareText(view, { title: t('Challenge', 'Reto'), url: location.href, hintsUsed });
  return (
    <div className="summary">
      <p>
        <b>{t('Tell your friend how it went.', 'Cuéntale cómo te ha ido.')}</b>
      </p>
      <ShareButton label={t('Share result', 'Compartir')} text={text} />
    </div>
  );
}

function MastermindChallenge({ challenge }: Props<'mastermind'>): ReactElement {
  const game = useMastermind({
    ...challenge,
    ...optionsFor(challenge),
    ...useMastermindOptions(),
    onFinish: recordMastermind,
  });
  return <MastermindRoot game={game} ending={<Reply game={game} />} />;
}

function BugBusterChallenge({ challenge }: Props<'bug-buster'>): ReactElement {
  const game = useBugBuster({
    ...challenge,
    ...optionsFor(challenge),
    messages: useGameMessages().bugBuster,
    onFinish: recordBugBuster,
  });
  return <BugBusterRoot game={game} ending={<Reply game={game} />} />;
}

export function ChallengeGame({ challenge }: { challenge: Challenge }): ReactElement {
  return challenge.game === 'mastermind' ? (
    <MastermindChallenge challenge={challenge} />
  ) : (
    <BugBusterChallenge challenge={challenge} />
  );
}
