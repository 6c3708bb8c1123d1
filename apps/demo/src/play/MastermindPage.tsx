import { Mastermind } from '@games/react';
import type { ReactElement } from 'react';
import { recordMastermind } from '../results/store';
import { mastermindKind } from '../rules/kinds';
import { href, setQuery, useQuery } from '../site/address';
import { useGameMessages, useTranslate } from '../site/language';
import { backToBoard, PlayPage } from './PlayPage';

export function MastermindPage(): ReactElement {
  const t = useTranslate();
  const messages = useGameMessages().mastermind;
  const { opponent, ...query } = Object.fromEntries(useQuery());
  const trickster = opponent === 'trickster';
  return (
    <PlayPage
      title={trickster ? t('The trickster', 'El tramposo') : 'Mastermind'}
      kind={mastermindKind}
      renderGame={(setup) =>
        trickster ? (
          <Mastermind
            rules={setup.rules}
            storageKey={`${setup.storageKey}:trickster`}
            trickster
            coach
            allowGiveUp
            allowUndo
            messages={messages}
          />
        ) : (
          <Mastermind
            {...setup}
            coach
            messages={messages}
            allowGiveUp
            allowUndo
            onFinish={recordMastermind}
          />
        )
      }
      steps={t(
        [
          'Type a guess, or tap the keys, and press Guess.',
          'Correct digits tells how many of your digits are anywhere in the password. Correct locations tells how many of those are in the right place.',
          'If the password is 8 9 7 3 4, then 3 4 7 8 5 has four correct digits and one correct location, the 7.',
          'With coloured pegs, a black pin is a peg in the right place, and a white pin a right peg in the wrong place.',
          'Press Mark to note digits that you have ruled out or are sure of.',
        ],
        [
          'Escribe un intento, o toca las teclas, y pulsa Probar.',
          '«Cifras correctas» dice cuántas de tus cifras están en la clave. «En su sitio» dice cuántas de ellas están bien colocadas.',
          'Si la clave es 8 9 7 3 4, el intento 3 4 7 8 5 tiene cuatro cifras correctas y una en su sitio, el 7.',
          'Con fichas de colores, un punto negro es una ficha en su sitio, y uno blanco, una ficha correcta en otro sitio.',
          'Pulsa Notas para marcar las cifras descartadas o seguras.',
        ],
      )}
    >
      <div className="fields">
        <label className="check">
          <input
            type="checkbox"
            checked={trickster}
            onChange={() => {
              setQuery(trickster ? query : { ...query, opponent: 'trickster' });
              backToBoard();
            }}
          />
          {t('Play the trickster', 'Jugar contra el tramposo')}
        </label>
      </div>
      <p className="muted">
        {t(
          'It picks no password, and always gives the least helpful answer that could be true.',
          'No elige clave, y siempre da la respuesta menos útil que pueda ser cierta.',
        )}
      </p>
      <a href={href('/solver/')}>
        {t('Or let the computer guess', 'O deja que adivine la máquina')}
      </a>
    </PlayPage>
  );
}
