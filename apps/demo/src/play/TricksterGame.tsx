import { countCodes } from '@games/core/solver';
import { Mastermind, useTrickster, type MastermindRules } from '@games/react';
import type { ReactElement } from 'react';
import { useGameMessages, useTranslate } from '../site/language';

export function TricksterGame({ rules }: { rules: MastermindRules }): ReactElement {
  const t = useTranslate();
  const messages = useGameMessages().mastermind;
  const trickster = useTrickster({ rules });
  if (countCodes(rules).ok) return <Mastermind {...trickster} coach messages={messages} />;
  return (
    <p className="panel problem">
      {t(
        'These rules have too many codes for the trickster. Choose a shorter code or fewer digits.',
        'Estas reglas dan demasiadas claves para el tramposo. Elige una clave más corta o menos cifras.',
      )}
    </p>
  );
}
