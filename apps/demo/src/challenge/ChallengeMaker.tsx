import { randomSeed, type Result } from '@games/core';
import { formatCode, generatePassword, parseSecret } from '@games/core/mastermind';
import type { AnyChallenge } from '@games/core/progress';
import { describeError, type MastermindMessages } from '@games/react';
import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useGameChoice, type GameChoice } from '../rules/use-game-choice';
import { challengeLink } from '../play/game-link';
import type { Values } from '../rules/kinds';
import { useGameMessages } from '../languages/language';
import { Segments } from '../site/Segments';
import { ShareButton } from '../site/ShareButton';
import { useSharedLink } from '../site/use-shared-link';

function toChallenge(
  choice: GameChoice,
  password: string,
  seed: string,
  messages?: MastermindMessages,
): Result<Exclude<AnyChallenge, { game: 'mastermind-puzzle' }>, string> {
  if (choice.game === 'bug-buster')
    return { ok: true, value: { game: 'bug-buster', rules: choice.bugBuster.rules, seed } };
  const { rules } = choice.mastermind;
  const secret = parseSecret(
    password.trim() || formatCode(generatePassword(rules, seed), rules),
    rules,
  );
  if (secret.ok) return { ok: true, value: { game: 'mastermind', rules, secret: secret.value } };
  return { ok: false, error: describeError(secret.error, { rules, messages }) };
}

function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** `given` holds the Mastermind rules to begin with. */
export function ChallengeMaker({ given }: { given: Values }): ReactElement {
  const t = useTranslations();
  const addressOf = useSharedLink();
  const messages = useGameMessages().mastermind;
  const [choice, controls] = useGameChoice(given);
  const [password, setPassword] = useState('');
  const [seed, setSeed] = useState('');
  const [kind, setKind] = useState<'password' | 'lock'>('password');
  const [made, setMade] = useState<{ from: string; link: Result<string, string> }>();
  const from = JSON.stringify([choice, kind, password, seed]);
  const link = made?.from === from ? made.link : undefined;

  const { length, min, max, repeats, alphabet } = choice.mastermind.rules;
  const distinct = repeats !== 'anywhere';

  async function makeLink(): Promise<Result<string, string>> {
    if (choice.isInvalid) return { ok: false, error: t('challenge.invalidRules') };
    const dealSeed = seed.trim() || randomSeed().slice(-10);
    const set = toChallenge(choice, password, dealSeed, messages);
    if (!set.ok) return set;
    let challenge: AnyChallenge | undefined = set.value;
    if (kind === 'lock' && challenge.game === 'mastermind') {
      // It runs the solver on the page itself, so it loads only when asked for.
      const { makeLock } = await import('./make-lock');
      challenge = makeLock(challenge.rules, challenge.secret, dealSeed);
    }
    if (!challenge) return { ok: false, error: t('challenge.noLock') };
    return { ok: true, value: addressOf(challengeLink(challenge)) };
  }

  function make(): void {
    makeLink().then(
      (outcome) => setMade({ from, link: outcome }),
      () => setMade({ from, link: { ok: false, error: t('challenge.notLoaded') } }),
    );
  }

  return (
    <div className="columns">
      <section className="panel">
        <h2>{t('challenge.chooseTheRules')}</h2>
        {controls}
      </section>
      <section className="panel">
        <h2>{t('challenge.setThePuzzle')}</h2>
        {choice.game === 'mastermind' && (
          <Segments
            label={t('challenge.kind')}
            options={{ password: t('challenge.toGuess'), lock: t('challenge.asLock') }}
            value={kind}
            onChange={setKind}
          />
        )}
        <form
          className="fields"
          onSubmit={(event) => {
            event.preventDefault();
            make();
          }}
        >
          {choice.game === 'mastermind' && (
            <label className="full">
              {t('common.password')}
              <input
                inputMode={alphabet ? 'text' : 'numeric'}
                autoComplete="off"
                placeholder={
                  alphabet
                    ? t('challenge.lettersExample', { length, alphabet })
                    : t(distinct ? 'challenge.distinctExample' : 'challenge.digitsExample', {
                        length,
                        min,
                        max,
                      })
                }
                value={password}
                onChange={(event) => setPassword(event.target.value)}
              />
            </label>
          )}
          <label className="full">
            <span>{t(choice.game === 'mastermind' ? 'challenge.orSeed' : 'challenge.seed')}</span>
            <input
              maxLength={200}
              autoComplete="off"
              disabled={choice.game === 'mastermind' && password.trim() !== ''}
              value={seed}
              onChange={(event) => setSeed(event.target.value)}
            />
          </label>
          <p className="muted full">{t('challenge.surprise')}</p>
          <button className="button primary full">{t('challenge.makeTheLink')}</button>
        </form>
        <p role="status" className={link?.ok ? 'link' : 'problem'}>
          {link && (link.ok ? <a href={link.value}>{link.value}</a> : link.error)}
        </p>
        {link && (
          <div key={JSON.stringify(link)} className="made" ref={bringIntoSight}>
            {link.ok && <ShareButton label={t('challenge.shareLink')} text={link.value} />}
          </div>
        )}
      </section>
    </div>
  );
}
