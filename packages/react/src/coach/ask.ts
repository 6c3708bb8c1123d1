import type { Adviser } from '@games/session/hints';
import type { Answer, Input, Question, Task } from './tasks';

/** Asks the solver, which loads at the first question. It rejects if it cannot load. */
export async function askSolver<Name extends Task>(
  task: Name,
  input: Input<Name>,
  isWanted = (): boolean => true,
): Promise<Answer<Name>> {
  const { ask } = await import('./client');
  return (await ask({ task, input } as Question, isWanted)) as Answer<Name>;
}

export async function adviser(
  holder: Parameters<Adviser>[0],
  isTrickster?: () => boolean,
): ReturnType<Adviser> {
  const { createHintMachine } = await import('./client');
  return createHintMachine(holder, (question, isWanted) =>
    askSolver(isTrickster?.() ? 'adviseAgainstTrickster' : 'advise', question, isWanted),
  );
}
