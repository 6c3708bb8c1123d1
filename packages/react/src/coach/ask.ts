import type { Adviser } from '@games/session/hints';
import { importAgain } from '../primitives/import-again';
import type { Answer, Input, Question, Task } from './tasks';

/** Asks the solver, which loads at the first question. It rejects if it cannot load. */
export async function askSolver<Name extends Task>(
  task: Name,
  input: Input<Name>,
  isWanted = (): boolean => true,
): Promise<Answer<Name>> {
  const { ask } = await importAgain(() => import('./client'), 'ask');
  return (await ask({ task, input } as Question, isWanted)) as Answer<Name>;
}

export const adviser: Adviser = async (holder) => {
  const { createHintMachine } = await importAgain(() => import('./client'), 'createHintMachine');
  return createHintMachine(holder, (question, isWanted) => askSolver('advise', question, isWanted));
};
