import { dequal } from 'dequal/lite';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGameKey } from '../progress/games';
import { shelfKey } from '../progress/keys';
import { choose, isCustom, type Choice } from '../rules/choice';
import { explainRules, type Kind } from '../rules/kinds';
import { setQuery, useQuery } from '../site/address';
import { backToBoard, Title } from '../site/Title';
import { LinkProblem, useSeed } from './link';
import { RulesPicker } from './on-demand/rules-picker';
import { useBookmark } from './use-bookmark';

export type Setup<Rules> = { rules: Rules; seed?: string; storageKey: string };

type Props<Rules> = {
  title: string;
  kind: Kind<Rules>;
  renderGame: (setup: Setup<Rules>) => ReactNode;
  /** An opponent other than the computer, which has games of its own. */
  opponent?: 'trickster' | 'friend' | 'solver';
  /** The rules of the game on show were chosen again. */
  onSameRules?: () => void;
  /** More choices, shown with the rules. */
  children?: ReactNode;
};

/** A game with its rules. The address holds the rules and the seed. */
export function PlayPage<Rules>({
  title,
  kind,
  renderGame,
  opponent,
  onSameRules,
  children,
}: Props<Rules>): ReactElement {
  const t = useTranslations();
  const [wantsModes, setWantsModes] = useState(false);
  const query = Object.fromEntries(useQuery());

  const choice = choose(kind, query);
  const { seed, seedProblem } = useSeed();
  // Each set of rules keeps its own game, so trying another loses nothing.
  const shelf = seed !== undefined ? 'seeded' : isCustom(choice) ? 'custom' : choice.preset;
  const storageKey = useGameKey(
    shelfKey(kind.id, shelf, opponent),
    shelf === choice.preset
      ? undefined
      : { rules: choice.rules, seed: opponent ? undefined : seed },
  );
  useBookmark(storageKey);
  const problem = seedProblem ?? (choice.error && explainRules(choice.error, kind.fields(t), t));

  function change({ preset, changes, rules }: Choice<Rules>): void {
    if (dequal(rules, choice.rules)) onSameRules?.();
    const kept = Object.entries(query).filter(([name]) => name === 'seed' || name === 'opponent');
    setQuery({ ...Object.fromEntries(kept), preset, ...changes });
    backToBoard();
  }

  return (
    <>
      <Title title={title} onReach={() => setWantsModes(true)}>
        {wantsModes && <RulesPicker kind={kind} choice={choice} onChange={change} />}
        {children}
      </Title>
      <LinkProblem problem={problem} />
      {renderGame({ rules: choice.rules, seed, storageKey })}
    </>
  );
}
