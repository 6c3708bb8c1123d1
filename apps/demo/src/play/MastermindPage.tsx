import { countCodes } from '@games/core/solver';
import {
  MastermindRoot,
  useMastermind,
  type MastermindActions,
  type MastermindOptions,
  type MastermindRules,
} from '@games/react';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { recorder } from '../progress/results';
import { mastermindKind } from '../rules/kinds';
import { setQuery, useQuery } from '../site/address';
import { Segments } from '../site/Segments';
import { backToBoard } from '../site/Title';
import { PlayPage, type Setup } from './PlayPage';
import { ShareDeal } from './on-demand/share-deal';
import { TwoPlayers } from './on-demand/two-players';
import { SendLink } from './SendLink';
import { useMastermindOptions } from './use-mastermind-options';
import { useRestartIfOver } from './use-restart-if-over';

type Opponent = 'computer' | 'trickster' | 'friend';

function Game({ title, ...options }: MastermindOptions & { title: string }): ReactElement {
  const game = useMastermind(options);
  const kind = options.trickster ? 'trickster' : 'mastermind';
  const ending = <ShareDeal title={title} kind={kind} game={game} seed={options.seed} />;
  return <MastermindRoot game={game} ending={ending} />;
}

export function MastermindPage(): ReactElement {
  const t = useTranslations();
  const { actionsRef, restartIfOver } = useRestartIfOver<MastermindActions>();
  const options = { ...useMastermindOptions(), actionsRef, coach: true, allowUndo: true };
  const { opponent: asked, ...query } = Object.fromEntries(useQuery());
  const opponent = asked === 'trickster' || asked === 'friend' ? asked : 'computer';
  const names: Record<Opponent, string> = {
    computer: t('play.theComputer'),
    trickster: t('play.theTrickster'),
    friend: t('doors.friend.name'),
  };

  const title = opponent === 'computer' ? 'Mastermind' : names[opponent];

  function renderGame({ rules, seed, storageKey }: Setup<MastermindRules>): ReactElement {
    if (opponent === 'friend') return <TwoPlayers rules={rules} storageKey={storageKey} />;
    if (opponent === 'trickster') {
      const size = countCodes(rules);
      if (size.ok)
        return <Game {...options} title={title} rules={rules} storageKey={storageKey} trickster />;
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
    return (
      <Game
        {...options}
        title={title}
        rules={rules}
        seed={seed}
        storageKey={storageKey}
        onFinish={recorder('mastermind', storageKey)}
      />
    );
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
