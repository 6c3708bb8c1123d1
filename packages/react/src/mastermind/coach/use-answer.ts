import type { Code } from '@games/core/mastermind';
import type { Position } from '@games/core/solver';
import { useEffect, useState } from 'react';
import { askSolver } from './ask';
import type { Answer, Input, Task } from './tasks';

/** The solver's code could not be loaded. */
export type Unavailable = { readonly code: 'unavailable' };

type Reply<Name extends Task> = Answer<Name> | { ok: false; error: Unavailable };

export function positionKey({ rules, history, secret }: Position & { secret?: Code }): string {
  return JSON.stringify({ rules, history, secret });
}

/** The solver's answer for this position and no other. Undefined while it thinks, or with no position. */
export function useAnswer<Name extends Exclude<Task, 'createPuzzle' | 'playTrickster'>>(
  task: Name,
  position: Position | false,
): Reply<Name> | undefined {
  // A view has its secret only once the game is over, when the review needs it.
  const key = position && positionKey(position);
  const [latest, setLatest] = useState<{ key: string; reply: Reply<Name> }>();

  useEffect(() => {
    if (!key) return;
    let wanted = true;
    void askSolver(task, JSON.parse(key) as Input<Name>, () => wanted)
      .catch(() => ({ ok: false, error: { code: 'unavailable' } }))
      .then((reply) => wanted && setLatest({ key, reply: reply as Reply<Name> }));
    return () => {
      wanted = false;
    };
  }, [task, key]);

  return latest?.key === key ? latest.reply : undefined;
}
