import { countCodes } from '@games/core/solver';
import type { MastermindActions, MastermindRules } from '@games/react';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { mastermindKind } from '../rules/kinds';
import { setQuery, useQuery } from '../site/address';
import { Segments } from '../site/Segments';
import { backToBoard } from '../site/Title';
import { MastermindGame } from './MastermindGame';
import { PlayPage, type Setup } from './PlayPage';
import { TwoPlayers } from './on-demand/two-players';
import { SendLink } from './SendLink';
import { useRestartIfOver } from './use-restart-if-over';

type Opponent = 'computer' | 'trickster' | 'friend';

export function MastermindPage(): ReactElement {
  const t = useTranslations();
  const { actionsRef, restartIfOver } = useRestartIfOver<MastermindActions>();
  const { opponent: asked, ...query } = Object.fromEntries(useQuery());
  const opponent = asked === 'trickster' || asked === 'friend' ? asked : 'computer';
  const names: Record<Opponent, string> = {
    computer: t('play.theComputer'),
    trickster: t('play.theTrickster'),
    friend: t('doors.friend'),
  };

  const title = opponent === 'computer' ? 'Mastermind' : names[opponent];

  function renderGame({ rules, seed, storageKey }: Setup<MastermindRules>): ReactElement {
    if (opponent === 'friend') return <TwoPlayers rules={rules} storageKey={storageKey} />;
    const shared = { title, rules, storageKey, actionsRef };
    if (opponent === 'trickster') {
      const size = countCodes(rules);
      if (size.ok) return <MastermindGame {...shared} trickster />;
      const { codes, limit } = size.error;
      return (
        <div className="panel">
          <p className="problem" role="alert">
            {t('play.tooManyToDodge', { codes, limit })}
          </p>
          <button type="button" className="button" onClick={() => setQuery(query)}>
            {t('play.playComputer')}
          </button>
        </div>
      );
    }
    return <MastermindGame {...shared} seed={seed} />;
  }

  return (
    <PlayPage
      title={title}
      kind={mastermindKind}
      renderGame={renderGame}
      opponent={opponent === 'computer' ? undefined : opponent}
      onSameRules={restartIfOver}
    >
      <Segments
        label={t('play.opponent')}
        options={names}
        value={opponent}
        onChange={(next) => {
          setQuery(next === 'computer' ? query : { ...query, opponent: next });
          backToBoard();
        }}
      />
      {opponent === 'trickster' && <p className="muted">{t('play.aboutTrickster')}</p>}
      {opponent === 'friend' && <SendLink className="button" />}
    </PlayPage>
  );
}
