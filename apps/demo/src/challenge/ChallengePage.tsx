import { readChallenge } from '@games/core/progress';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref, useQuery } from '../site/address';
import { ChallengeGame } from './ChallengeGame';
import { ChallengeMaker } from './ChallengeMaker';

export function ChallengePage(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const token = useQuery().get('c');
  if (token === null) {
    return (
      <>
        <div className="title">
          <h1>{t('challenge.challengeAFriend')}</h1>
          <p>{t('challenge.about')}</p>
        </div>
        <ChallengeMaker />
      </>
    );
  }

  const challenge = readChallenge(token);
  return (
    <>
      <div className="title">
        <h1>{t('challenge.heading')}</h1>
        <a href={href('/challenge/')}>{t('challenge.makeYourOwn')}</a>
      </div>
      {challenge.ok ? (
        <ChallengeGame challenge={challenge.value} />
      ) : (
        <div className="panel centred">
          <p className="problem" role="alert">
            {challenge.error.code === 'newer-version'
              ? t('challenge.newerLink')
              : t('challenge.damagedLink')}
          </p>
          <a className="button primary" href={href('/mastermind/')}>
            {t('challenge.playNewGame')}
          </a>
        </div>
      )}
    </>
  );
}
