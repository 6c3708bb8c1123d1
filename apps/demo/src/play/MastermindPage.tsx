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
import { setQuery, useHref, useQuery } from '../site/address';
import { Segments } from '../site/Segments';
import { backToBoard } from '../site/Title';
import { PlayPage, type Setup } from './PlayPage';
import { ShareResult } from './ShareResult';
import { TwoPlayers } from './TwoPlayers';
import { useMastermindOptions } from './use-mastermind-options';
import { useRestartIfOver } from './use-restart-if-over';

type Opponent = 'computer' | 'trickster' | 'friend';

function Game({ title, ...options }: MastermindOptions & { title: string }): ReactElement {
  const game = useMastermind(options);
  return <MastermindRoot game={game} ending={<ShareResult title={title} game={game} />} />;
}

export function MastermindPage(): ReactElement {
  const t = useTranslations();
  const href = useHref();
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
      {opponent === 'friend' && (
        <a className="button" href={href('/challenge/')}>
          {t('play.sendLink')}
        </a>
      )}
    </PlayPage>
  );
}
