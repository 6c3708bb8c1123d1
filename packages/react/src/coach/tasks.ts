import type { Result } from '@games/core';
import { advise, lessonOfLastTurn } from '@games/core/internal';
import type { Code, Game } from '@games/core/mastermind';
import { createPuzzle, solvePuzzle } from '@games/core/puzzle';
import { deduce, playTrickster, review, suggest } from '@games/core/solver';

const tasks = {
  deduce,
  suggest,
  review,
  advise,
  lessonOfLastTurn,
  createPuzzle,
  solvePuzzle,
  playTrickster: ({ game, guess }: { game: Game; guess: Code }) => playTrickster(game, guess),
};

export type Task = keyof typeof tasks;
export type Input<Name extends Task> = Parameters<(typeof tasks)[Name]>[0];
export type Answer<Name extends Task> = ReturnType<(typeof tasks)[Name]>;
export type Question = { [Name in Task]: { task: Name; input: Input<Name> } }[Task];

export function answer({ task, input }: Question): Result<unknown> {
  return tasks[task](input as never);
}
