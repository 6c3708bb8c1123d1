import type { Cell, Hop, View } from '@games/core/bug-buster';
import { strayedHops } from '@games/core/internal';

/** Addresses of your own pictures. Any that you leave out keep the built-in drawing. */
export type BugImages = { alive?: string; winning?: string; killed?: string };

export type Pose = keyof BugImages;

/** One bug in the garden, as it is drawn. */
export type Stage = {
  grid: { width: number; height: number };
  start: Cell;
  hops: readonly Hop[];
  /** The classic bug has no habit to read, and leaves no trail. */
  leavesTrail: boolean;
  /** Which hops were random. None is marked until the species is known. */
  strayed: readonly boolean[];
  bug: Cell;
  pose: Pose;
  crumb?: Cell;
  reachable: readonly Cell[];
  swatted?: Cell;
};

const POSES = { playing: 'alive', won: 'killed', lost: 'winning' } as const;

export function stageOf({
  rules,
  watched,
  history,
  species,
  status,
  bug,
  crumb,
  reachable,
}: View): Stage {
  const hops = [...watched, ...history];
  return {
    grid: rules,
    start: rules.start,
    hops,
    leavesTrail: rules.watch + rules.species.length > 0,
    strayed: strayedHops(species, hops, rules),
    bug,
    pose: POSES[status],
    crumb,
    reachable,
    swatted: history.at(-1)?.pick,
  };
}
