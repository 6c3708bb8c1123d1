'use client';

import { BugBuster } from '@games/react';
import type { ReactElement } from 'react';
import { bugBusterKind } from '../rules/kinds';
import { useGameMessages, useTranslate } from '../site/language';
import { PlayPage } from './PlayPage';

export function BugBusterPage(): ReactElement {
  const t = useTranslate();
  const messages = useGameMessages().bugBuster;
  return (
    <PlayPage
      title="Bug Buster"
      kind={bugBusterKind}
      renderGame={(setup) => <BugBuster {...setup} messages={messages} />}
      steps={t(
        [
          'Pick the marked cell where you think the bug will land. Then it hops.',
          'You start with 100 points, and each miss costs an equal share.',
          'The classic bug hops at random and may stay put. It is easiest to catch in a corner.',
          'On a keyboard, move with the arrow keys and swat with Enter or Space.',
        ],
        [
          'Elige la casilla marcada donde crees que caerá el bicho. Entonces salta.',
          'Empiezas con 100 puntos, y cada fallo resta una parte igual.',
          'El bicho clásico salta al azar y puede quedarse quieto. En una esquina es más fácil cazarlo.',
          'Con teclado, muévete con las flechas y golpea con Intro o Espacio.',
        ],
      )}
    />
  );
}
