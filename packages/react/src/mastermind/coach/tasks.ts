import type { Result } from '@games/core';
import { createPuzzle, solvePuzzle } from '@games/core/puzzle';
import { deduce, explain, review, suggest } from '@games/core/solver';

const tasks = { deduce, suggest, review, explain, createPuzzle, solvePuzzle };

export type Task = keyof typeof tasks;
export type Answer<Name extends Task> = ReturnType<(typeof tasks)[Name]>;
export type Question = {
  [Name in Task]: { task: Name; input: Parameters<(typeof tasks)[Name]>[0] };
}[Task];

export function answer({ task, input }: Question): Result<unknown> {
  return tasks[task](input as never);
}
