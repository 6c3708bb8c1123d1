import { MastermindSolver } from '@games/react';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { mastermindKind } from '../rules/kinds';
import { useGameMessages } from '../languages/language';
import { PlayPage } from './PlayPage';

export function SolverPage(): ReactElement {
  const t = useTranslations();
  const messages = useGameMessages().mastermind;
  return (
    <PlayPage
      title={t('play.solver')}
      kind={mastermindKind}
      opponent="solver"
      renderGame={({ rules, storageKey }) => (
        <MastermindSolver rules={rules} storageKey={storageKey} messages={messages} />
      )}
      howToPlay="solver"
      own={['solver']}
    />
  );
}
