import type { MastermindRules, PuzzleLevel } from '@games/react';

export type Stage = {
  name: [english: string, spanish: string];
  tip: [english: string, spanish: string];
  rules: Partial<MastermindRules>;
  level: PuzzleLevel;
};

const THREE = { length: 3, min: 0, max: 9, repeats: 'never' } as const;
const FOUR = { ...THREE, length: 4 };

/** Each stage brings one new idea. Puzzles are stored by number, so add new stages at the end. */
export const stages: readonly Stage[] = [
  {
    name: ['First locks', 'Primeros candados'],
    tip: [
      'Each row is a guess and its answer. Begin with a 0.',
      'Cada fila es un intento y su respuesta. Empieza por un 0.',
    ],
    rules: { ...THREE, min: 1, max: 6 },
    level: 1,
  },
  {
    name: ['Ten digits', 'Diez cifras'],
    tip: [
      'Press Mark to cross off digits as you rule them out.',
      'Pulsa Marcar para tachar las cifras que descartes.',
    ],
    rules: THREE,
    level: 1,
  },
  {
    name: ['Two rows at once', 'Dos filas a la vez'],
    tip: [
      'Compare two rows. What changed, and did the count?',
      'Compara dos filas. ¿Qué cambia, y cambia la cuenta?',
    ],
    rules: THREE,
    level: 2,
  },
  {
    name: ['Four places', 'Cuatro posiciones'],
    tip: [
      'Notes keeps track of where each digit cannot go.',
      'En Notas puedes apuntar dónde no va cada cifra.',
    ],
    rules: FOUR,
    level: 1,
  },
  {
    name: ['Adding up', 'Sumando'],
    tip: [
      'Two rows with nothing in common can be added up.',
      'Dos filas sin nada en común se pueden sumar.',
    ],
    rules: FOUR,
    level: 2,
  },
  {
    name: ['The vault', 'El cofre'],
    tip: [
      'Find which digits are in first, and then where.',
      'Averigua primero qué cifras están, y luego dónde.',
    ],
    rules: {},
    level: 1,
  },
  {
    name: ['Suppose…', 'Supón…'],
    tip: [
      'Stuck? Suppose something, and see which row objects.',
      '¿Sin ideas? Supón algo y mira qué fila protesta.',
    ],
    rules: {},
    level: 2,
  },
  {
    name: ['Master locks', 'Candados maestros'],
    tip: [
      'Somewhere, three rows must be read together.',
      'En algún punto hay que leer tres filas a la vez.',
    ],
    rules: {},
    level: 3,
  },
];

export const PUZZLES_A_STAGE = 3;
/** After the last stage, the puzzles go round this many of the hardest for ever. */
const ENDLESS_STAGES = 3;

/** Puzzles count from 1. */
export function stageOf(puzzle: number): Stage {
  const index = Math.floor((puzzle - 1) / PUZZLES_A_STAGE);
  return stages[
    index < stages.length ? index : stages.length - ENDLESS_STAGES + (puzzle % ENDLESS_STAGES)
  ] as Stage;
}
