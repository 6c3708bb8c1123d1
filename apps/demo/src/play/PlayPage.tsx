import type { ReactElement, ReactNode } from 'react';
import { keyFor } from '../progress/games';
import { choose, isCustom, type Choice } from '../rules/choice';
import { explainRules, type Kind } from '../rules/kinds';
import { RulesPicker } from '../rules/RulesPicker';
import { setQuery, useQuery } from '../site/address';
import { useTranslate } from '../site/language';
import { LinkProblem, useSeed } from './link';

export type Setup<Rules> = { rules: Rules; seed?: string; storageKey: string };

type Props<Rules> = {
  title: string;
  kind: Kind<Rules>;
  renderGame: (setup: Setup<Rules>) => ReactNode;
  /** An opponent other than the computer, which has games of its own. */
  opponent?: 'trickster' | 'friend' | 'solver';
  /** The rules of the game on show were chosen again. */
  onSameRules?: () => void;
  steps: string[];
  /** More choices, shown under the rules. */
  children?: ReactNode;
};

export function backToBoard(): void {
  document.querySelector('h1')?.focus();
  scrollTo(0, 0);
}

/** A game with its rules and how to play. The address holds the rules and the seed. */
export function PlayPage<Rules>({
  title,
  kind,
  renderGame,
  opponent,
  onSameRules,
  steps,
  children,
}: Props<Rules>): ReactElement {
  const t = useTranslate();
  const query = Object.fromEntries(useQuery());

  const choice = choose(kind, query);
  const { seed, seedProblem } = useSeed();
  // Each set of rules keeps its own game, so trying another loses nothing.
  const slot = seed !== undefined ? 'seeded' : isCustom(choice) ? 'custom' : choice.preset;
  const firstKey = ['games:play', kind.id, slot, opponent].filter(Boolean).join(':');
  const hasSlots = slot !== choice.preset && opponent !== 'friend';
  const storageKey = hasSlots
    ? keyFor(firstKey, choice.rules, opponent ? undefined : seed)
    : firstKey;
  const problem = seedProblem ?? (choice.error && explainRules(choice.error, kind.fields(t), t));

  function change({ preset, changes, rules }: Choice<Rules>): void {
    if (JSON.stringify(rules) === JSON.stringify(choice.rules)) onSameRules?.();
    const kept = Object.entries(query).filter(([name]) => name === 'seed' || name === 'opponent');
    setQuery({ ...Object.fromEntries(kept), preset, ...changes });
    backToBoard();
  }

  return (
    <>
      <div className="title">
        <h1 tabIndex={-1} style={{ outline: 'none' }}>
          {title}
        </h1>
        <a href="#rules">{t('Rules and modes', 'Reglas y modos')}</a>
      </div>
      <LinkProblem problem={problem} />
      {renderGame({ rules: choice.rules, seed, storageKey })}
      <div className="columns spaced" id="rules">
        <section className="panel">
          <h2>{t('Choose a game', 'Elige un modo')}</h2>
          <RulesPicker kind={kind} choice={choice} onChange={change} />
          {children}
        </section>
        <section className="panel">
          <h2>{t('How to play', 'Cómo se juega')}</h2>
          <ol>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}
