import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { choose } from '../rules/choice';
import { bugBusterKind, mastermindKind, type Kind, type Values } from '../rules/kinds';
import { RulesPicker } from '../rules/RulesPicker';
import { useHref } from '../site/address';
import { GAME_NAMES, Segments } from '../site/Segments';
import { Title } from '../site/Title';
import { LockFields } from './LockFields';
import { LookPicker } from './LookPicker';
import { Preview } from './Preview';
import { ResultPanel } from './ResultPanel';
import { isLock, planOf, type Game } from './setup';
import { useChoices } from './use-choices';

const KINDS = {
  mastermind: mastermindKind,
  puzzle: mastermindKind,
  'bug-buster': bugBusterKind,
} as Partial<Record<Game, Kind<object>>>;

/** Takes away every choice of rules. */
function withoutRules(kind: Kind<object> | undefined): Values {
  const names = kind ? Object.keys(kind.toValues(choose(kind).rules)) : [];
  return Object.fromEntries(['preset', ...names].map((name) => [name, '']));
}

const unchanging = (): (() => void) => () => undefined;

export function PlaygroundPage(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const origin = useSyncExternalStore(
    unchanging,
    () => location.origin,
    () => undefined,
  );
  const [values, change] = useChoices();
  const plan = planOf(values, useLocale());
  const { setup, fault } = plan;
  const form = { values, change, plan };
  const [hasBadRules, setHasBadRules] = useState(false);
  /** The deal that made no puzzle. */
  const [unreachable, setUnreachable] = useState<string>();
  const deal = JSON.stringify([setup.props.storageKey, plan.lock?.secret]);

  const names = {
    mastermind: GAME_NAMES.mastermind,
    puzzle: t('playground.lockPuzzle'),
    'bug-buster': GAME_NAMES['bug-buster'],
    safari: t('doors.safari'),
  };
  const kind = isLock(setup.game) && values.word?.trim() ? undefined : KINDS[setup.game];
  const isSound = !fault && !(kind && hasBadRules) && unreachable !== deal;

  function chooseGame(game: Game): void {
    const isSameBoard = KINDS[game] === KINDS[setup.game];
    if (!isSameBoard) setHasBadRules(false);
    change({ game, ...(!isSameBoard && withoutRules(KINDS[setup.game])) });
  }

  return (
    <>
      <Title
        title={t('playground.playground')}
        aside={<a href={href('/storybook/')}>{t('places.storybook')}</a>}
      />
      <div className="columns playground">
        <section className="panel no-print" aria-label={t('playground.options')}>
          <Segments
            label={t('common.game')}
            options={names}
            value={setup.game}
            onChange={chooseGame}
          />
          <hr />
          {isLock(setup.game) && (
            <LockFields
              {...form}
              change={(changes) => {
                if ('word' in changes) setHasBadRules(false);
                change(changes);
              }}
            />
          )}
          {kind && (
            <RulesPicker
              key={kind.id}
              kind={kind}
              choice={choose(kind, values)}
              onChange={({ preset, changes }) =>
                change({ ...withoutRules(kind), preset, ...changes })
              }
              onInvalid={setHasBadRules}
              live
            />
          )}
          {setup.game !== 'safari' && <hr />}
          <LookPicker {...form} />
        </section>
        {!fault && (
          <Preview
            setup={setup}
            onRefuse={(code) => code === 'level-unreachable' && setUnreachable(deal)}
          />
        )}
        <ResultPanel
          setup={isSound ? setup : undefined}
          title={names[setup.game]}
          origin={origin}
        />
      </div>
    </>
  );
}
