import { MastermindSolver } from '@games/react';
import type { ReactElement } from 'react';
import { mastermindKind } from '../rules/kinds';
import { useGameMessages, useTranslate } from '../site/language';
import { PlayPage } from './PlayPage';

export function SolverPage(): ReactElement {
  const t = useTranslate();
  const messages = useGameMessages().mastermind;
  return (
    <PlayPage
      title={t('Solver', 'Solucionador')}
      kind={mastermindKind}
      opponent="solver"
      renderGame={({ rules, storageKey }) => (
        <MastermindSolver rules={rules} storageKey={storageKey} messages={messages} />
      )}
      steps={t(
        [
          'Think of a code, and count how many digits of my guess are in it, and how many are in the right place.',
          'From a game with key pegs, correct digits is black plus white, and correct locations is black.',
          'If two answers cannot both be true, I name the rows, and you can edit either.',
        ],
        [
          'Piensa una clave y cuenta cuántas cifras de mi intento están en ella y cuántas en su sitio.',
          'En un juego con puntos, las correctas son los negros más los blancos, y las que están en su sitio, los negros.',
          'Si dos respuestas se contradicen, te digo las filas y puedes editar cualquiera.',
        ],
      )}
    />
  );
}
