import { Mastermind, MastermindSecretEntry, type Code, type MastermindRules } from '@games/react';
import { dequal } from 'dequal/lite';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { keepRound, useRound } from '../progress/games';
import { SendLink } from './SendLink';
import { useMastermindOptions } from './use-mastermind-options';

/** One player sets a password and hands the device over. */
export function TwoPlayers({
  rules,
  storageKey,
}: {
  rules: MastermindRules;
  storageKey: string;
}): ReactElement {
  const t = useTranslations();
  const options = useMastermindOptions();
  const { round, lock } = useRound(storageKey);

  if (!lock || !dequal(lock.rules, rules)) {
    const keep = (secret: Code): void =>
      keepRound(storageKey, { round: round + 1, lock: { rules, secret } });
    return (
      <>
        <p className="strip">{t('play.setPassword')}</p>
        <MastermindSecretEntry rules={rules} messages={options.messages} onSecret={keep} />
        <SendLink className="button whole" />
      </>
    );
  }
  const swap = (
    <button
      type="button"
      className="button primary"
      onClick={() => keepRound(storageKey, { round })}
    >
      {t('play.swap')}
    </button>
  );
  // The round is the seed, so that the same password set twice is still a new game.
  return (
    <Mastermind
      {...options}
      rules={rules}
      secret={lock.secret}
      seed={String(round)}
      storageKey={storageKey}
      coach
      allowUndo
      playAgain={false}
      ending={swap}
    />
  );
}
