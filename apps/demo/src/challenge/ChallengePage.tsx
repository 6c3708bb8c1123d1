import { decodeChallenge } from '@games/core/daily';
import type { ReactElement } from 'react';
import { href, useQuery } from '../site/address';
import { useTranslate } from '../site/language';
import { ChallengeGame } from './ChallengeGame';
import { ChallengeMaker } from './ChallengeMaker';

export function ChallengePage(): ReactElement {
  const t = useTranslate();
  const token = useQuery().get('c');
  if (token === null) {
    return (
      <>
        <div className="title">
          <h1>{t('Challenge a friend', 'Reta a alguien')}</h1>
          <p>
            {t(
              'The link holds the whole game, and does not show the answer.',
              'El enlace lleva toda la partida y no muestra la respuesta.',
            )}
          </p>
        </div>
        <ChallengeMaker />
      </>
    );
  }

  const challenge = decodeChallenge(token);
  return (
    <>
      <div className="title">
        <h1>{t('A challenge', 'Un reto')}</h1>
        <a href={href('/challenge/')}>{t('Make your own', 'Crea el tuyo')}</a>
      </div>
      {challenge.ok ? (
        <ChallengeGame challenge={challenge.value} />
      ) : (
        <div className="panel centred">
          <p className="problem" role="alert">
            {challenge.error.code === 'newer-version'
              ? t(
                  'This link is from a newer version of the site. Go online and open it again.',
                  'Este enlace es de una versión más reciente. Conéctate y ábrelo de nuevo.',
                )
              : t(
                  'This link is damaged: part of it is missing or changed. Ask your friend to send it again.',
                  'Este enlace está dañado: falta una parte o ha cambiado. Pide que te lo envíen otra vez.',
                )}
          </p>
          <a className="button primary" href={href('/mastermind/')}>
            {t('Play a new game', 'Jugar una partida nueva')}
          </a>
        </div>
      )}
    </>
  );
}
