/** Every pupil gets these. A seed is also its lock's `storageKey`, so a changed lock needs a new seed. */
export const LOCKS = [
  { title: 'Lock 1', seed: 'lesson-1:first', level: 1, rules: { length: 3, min: 0 } },
  { title: 'Lock 2', seed: 'lesson-1:second', level: 2, rules: { length: 3, min: 0 } },
  { title: 'Lock 3', seed: 'lesson-1:third', level: 3, rules: { length: 4, min: 0 } },
] as const;
