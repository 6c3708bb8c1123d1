import type { BugBusterRules, MastermindRules } from '@games/react';
import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { GAME_NAMES, Segments, type GameId } from '../site/Segments';
import { choose, type Choice } from './choice';
import { bugBusterKind, mastermindKind, type Values } from './kinds';
import { RulesPicker } from './RulesPicker';

export type GameChoice = {
  game: GameId;
  mastermind: Choice<MastermindRules>;
  bugBuster: Choice<BugBusterRules>;
  /** The form holds impossible rules, so these are not the ones that it shows. */
  isInvalid: boolean;
};

/** A game and its rules, and the controls that choose them. */
export function useGameChoice(mastermindRules: Values): [GameChoice, controls: ReactElement] {
  const t = useTranslations();
  const [game, setGame] = useState<GameId>('mastermind');
  const [mastermind, setMastermind] = useState(() => choose(mastermindKind, mastermindRules));
  const [bugBuster, setBugBuster] = useState(() => choose(bugBusterKind));
  const [isInvalid, setInvalid] = useState(false);
  function chooseGame(next: GameId): void {
    if (next !== game) setInvalid(false);
    setGame(next);
  }
  const controls = (
    <>
      <Segments label={t('common.game')} options={GAME_NAMES} value={game} onChange={chooseGame} />
      <hr />
      {game === 'mastermind' ? (
        <RulesPicker
          key={game}
          kind={mastermindKind}
          choice={mastermind}
          onChange={setMastermind}
          onInvalid={setInvalid}
          live
        />
      ) : (
        <RulesPicker
          key={game}
          kind={bugBusterKind}
          choice={bugBuster}
          onChange={setBugBuster}
          onInvalid={setInvalid}
          live
        />
      )}
    </>
  );
  return [{ game, mastermind, bugBuster, isInvalid }, controls];
}
