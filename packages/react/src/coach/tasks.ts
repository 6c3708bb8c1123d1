import type { Result } from '@games/core';
import { advise, type Question as HintQuestion, lessonOfLastTurn } from '@games/core/internal';
import type { Code, Game } from '@games/core/mastermind';
import { createPuzzle, solvePuzzle } from '@games/core/puzzle';
import { deduce, playTrickster, review, suggest, type Position } from '@games/core/solver';

/** The reasons hold against the trickster too, but its guess is chosen for the worst answer. */
function adviseAgainstTrickster(question: HintQuestion): ReturnType<typeof advise> {
  const advice = advise(question);
  if (!advice.ok || !advice.value.suggestion) return advice;
  const guess = suggest(question.position, { trickster: true });
  return guess.ok ? { ok: true, value: { ...advice.value, suggestion: guess.value } } : guess;
}

const tasks = {
  deduce,
  suggest,
  review: (view: Position) => review(view),
  reviewAgainstTrickster: (view: Position) => review(view, { trickster: true }),
  advise,
  adviseAgainstTrickster,
  lessonOfLastTurn,
  opening: (position: Position) => advise({ position, wants: 'opening' }),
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
