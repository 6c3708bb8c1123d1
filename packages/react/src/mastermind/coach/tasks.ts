import type { Result } from '@games/core';
import { deduce, review, suggest, type Position, type SolverError } from '@games/core/solver';

const tasks = { deduce, suggest, review };

export type Task = keyof typeof tasks;
export type Answer<Name extends Task> = ReturnType<(typeof tasks)[Name]>;
export type Question = { task: Task; position: Position };

export function answer({ task, position }: Question): Result<unknown, SolverError> {
  return tasks[task](position);
}
