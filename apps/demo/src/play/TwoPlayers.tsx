import { decodeChallenge, encodeChallenge } from '@games/core/daily';
import { Mastermind, MastermindSecretEntry, type Code, type MastermindRules } from '@games/react';
import type { ReactElement } from 'react';
import { useTranslate } from '../site/language';
import { useStored, write } from '../progress/storage';
import { useMastermindOptions } from './use-mastermind-options';

/** One player sets a password and hands the device over. It is kept as a link's token, so a reload does not lose it. */
export function TwoPlayers({
  rules,
  storageKey,
}: {
  rules: MastermindRules;
  storageKey: string;
}): ReactElement {
  const t = useTranslate();
  const options = useMastermindOptions();
  const secretKey = `${storageKey}:secret`;
  const [round = '0', token = ''] = useStored(secretKey)?.split(' ') ?? [];
  const stored = decodeChallenge(token);
  const lock = stored.ok && stored.value.game === 'mastermind' ? stored.value : undefined;

  if (!lock || JSON.stringify(lock.rules) !== JSON.stringify(rules)) {
    const keep = (secret: Code): void =>
      write(
        secretKey,
        `${Number(round) + 1} ${encodeChallenge({ game: 'mastermind', rules, secret })}`,
      );
    return (
      <>
        <p className="tip">
          {t(
            'One of you sets the password while the other looks away.',
            'Uno pone la clave mientras el otro no mira.',
          )}
        </p>
        <MastermindSecretEntry rules={rules} messages={options.messages} onSecret={keep} />
      </>
    );
  }
  const swap = (
    <button type="button" className="button primary" onClick={() => write(secretKey, round)}>
      {t('Swap, and set a new password', 'Cambiar de turno y poner otra clave')}
    </button>
  );
  // The round is the seed, so that the same password set twice is still a new game.
  return (
    <Mastermind
      {...options}
      rules={rules}
      secret={lock.secret}
      seed={round}
      storageKey={storageKey}
      coach
      allowUndo
      playAgain={false}
      ending={swap}
    />
  );
}
