import type { Position } from '@games/core/solver';
import { positionKey } from '@games/session/hints';
import { useEffect, useState } from 'react';
import { askSolver } from './ask';
import type { Answer, Input, Task } from './tasks';

/** The solver's code could not be loaded. */
export type Unavailable = { readonly code: 'unavailable' };

export type Reply<Name extends Task> = Answer<Name> | { ok: false; error: Unavailable };

/** The solver's answer for this position and no other. Undefined while it thinks, or with no position. */
export function useAnswer<
  Name extends Exclude<Task, `advise${string}` | 'createPuzzle' | 'playTrickster'>,
>(task: Name, position: Position | false): Reply<Name> | undefined {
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
