import type { Fact } from '@games/core/solver';
import { factKey } from '@games/session/mastermind';
import { useEffect, useRef, useState } from 'react';
import type { Hints } from '../../shared/game';
import { useKeyed } from '../../shared/use-store';

/** How many steps of a hint the player has asked for. `turn` is a new object for each visit to a position. */
export function useHintSteps(
  position: string,
  hints?: Hints,
): { turn: object; steps: number; askForNext: () => void } {
  const turn = useKeyed(`${hints?.gameNumber} ${position}`, () => ({}));
  const [asked, setAsked] = useState({ turn, steps: 0 });
  const steps = Math.max(asked.turn === turn ? asked.steps : 0, hints?.step ?? 0);
  return { turn, steps, askForNext: () => setAsked({ turn, steps: steps + 1 }) };
}

/** Counts a step once it is on show, so that one which fails to load costs nothing. */
export function useCountedSteps(
  turn: object,
  shown: number,
  hints?: Hints,
  onHint?: () => void,
): void {
  const counted = useRef({ turn, steps: 0 });
  useEffect(() => {
    const before = Math.max(
      counted.current.turn === turn ? counted.current.steps : 0,
      hints?.step ?? 0,
    );
    if (shown <= before) return;
    counted.current = { turn, steps: shown };
    hints?.recordStep(shown);
    for (let step = before; step < shown; step++) onHint?.();
  });
}

/** The facts that no earlier turn's hint gave. A new game, or an empty board, starts afresh. */
export function useUntoldFacts(
  turn: object,
  facts: readonly Fact[] | undefined,
  gameNumber: number | undefined,
  hasClues: boolean,
): { untold?: Fact[]; tell: (fact?: Fact) => void } {
  const told = useKeyed(`${gameNumber} ${hasClues}`, () => new Map<string, object>());
  return {
    untold: facts?.filter((fact) => (told.get(factKey(fact)) ?? turn) === turn),
    tell: (fact) => void (fact && told.set(factKey(fact), turn)),
  };
}
