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
      title={t('doors.solver')}
      kind={mastermindKind}
      opponent="solver"
      renderGame={({ rules, storageKey }) => (
        <MastermindSolver rules={rules} storageKey={storageKey} messages={messages} />
      )}
    >
      <p>{t('play.aboutSolver')}</p>
      <p className="muted">{t('play.solverPegs')}</p>
    </PlayPage>
  );
}
