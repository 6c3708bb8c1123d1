import { readChallenge } from '@games/core/progress';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref, useQuery } from '../site/address';
import { DOORS } from '../site/map';
import { Title } from '../site/Title';
import { ChallengeGame } from './ChallengeGame';
import { ChallengeMaker } from './ChallengeMaker';

export function ChallengePage(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const query = useQuery();
  const token = query.get('c');
  if (token === null) {
    return (
      <>
        <Title title={t('challenge.challengeAFriend')}>
          <a className="button" href={href(DOORS.mastermind.friend)}>
            {t('play.oneDevice')}
          </a>
        </Title>
        <p className="strip">{t('challenge.about')}</p>
        <ChallengeMaker key={query.toString()} given={Object.fromEntries(query)} />
        <div className="unknown-board" />
      </>
    );
  }

  const challenge = readChallenge(token);
  return (
    <>
      <Title
        title={t('challenge.heading')}
        aside={<a href={href('/challenge/')}>{t('challenge.makeYourOwn')}</a>}
      />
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
