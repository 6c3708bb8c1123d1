import { BugBuster, type BugBusterActions } from '@games/react';
import type { ReactElement } from 'react';
import { recordBugBuster } from '../progress/results';
import { bugBusterKind } from '../rules/kinds';
import { href } from '../site/address';
import { useGameMessages, useTranslate } from '../site/language';
import { PlayPage } from './PlayPage';
import { useRestartIfOver } from './use-restart-if-over';

export function BugBusterPage(): ReactElement {
  const t = useTranslate();
  const messages = useGameMessages().bugBuster;
  const { actionsRef, restartIfOver } = useRestartIfOver<BugBusterActions>();
  return (
    <PlayPage
      title="Bug Buster"
      kind={bugBusterKind}
      onSameRules={restartIfOver}
      renderGame={(setup) => (
        <BugBuster
          {...setup}
          actionsRef={actionsRef}
          coach
          messages={messages}
          allowGiveUp
          onFinish={recordBugBuster}
        />
      )}
      steps={t(
        [
          'Pick the marked cell where you think the bug will land. Then it hops.',
          'You start with 100 points, and each miss costs an equal share.',
          'The classic bug hops at random and may stay put. It is easiest to catch in a corner.',
          'In Habits, the bug follows a pattern. Match its numbered trail to the field guide.',
          'On a keyboard, move with the arrow keys and swat with Enter or Space.',
        ],
        [
          'Elige la casilla marcada donde crees que caerá el bicho. Entonces salta.',
          'Empiezas con 100 puntos, y cada fallo resta una parte igual.',
          'El bicho clásico salta al azar y puede quedarse quieto. En una esquina es más fácil cazarlo.',
          'En Costumbres, el bicho sigue una pauta. Compara su rastro numerado con la guía de campo.',
          'Con teclado, muévete con las flechas y golpea con Intro o Espacio.',
        ],
      )}
    >
      <a href={href('/safari/')}>
        {t(
          'Go on safari: five bugs, and you choose when to swat',
          'Ve de safari: cinco bichos, y tú eliges cuándo golpear',
        )}
      </a>
      <a href={href('/garden/')}>
        {t(
          'Learn the habits in the garden’s ten levels',
          'Aprende las costumbres en los diez niveles del huerto',
        )}
      </a>
    </PlayPage>
  );
}
