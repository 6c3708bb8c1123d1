import { randomSeed } from '@games/core';
import { createPuzzle, type Puzzle } from '@games/core/puzzle';
import type { Stage } from './stages';

const PUZZLES_A_SHEET = 6;

/** A name deals the same sheet for ever, so that its answers can be printed again. */
export function dealSheet(stage: Stage, name: string): Puzzle[] {
  return Array.from({ length: PUZZLES_A_SHEET }, (_, index) =>
    createPuzzle({ ...stage, seed: `sheet ${name} ${index}` }),
  ).flatMap((made) => (made.ok ? [made.value] : []));
}

/** The name of a sheet on which no two locks share an answer. */
export function nameNewSheet(
  stage: Stage,
  drawName = (): string => randomSeed().slice(-5),
): string {
  for (;;) {
    const name = drawName();
    const answers = dealSheet(stage, name).map(({ secret }) => secret.join());
    if (new Set(answers).size === PUZZLES_A_SHEET) return name;
  }
}
