import { strayedHops } from '@games/core/internal';
import type { Encounter, Move, View } from '@games/core/safari';
import type { Stage } from '../garden/stage';

const cellOf = (move?: Move): Stage['swatted'] => (move === 'watch' ? undefined : move);

/** A finished bug if one is on show, or else the present one. */
export function stageOf(view: View, encounter: Encounter | undefined): Stage {
  const { rules } = view;
  const { hops, crumb } = encounter ?? view;
  const common = {
    grid: rules,
    start: hops[0]?.from ?? view.bug,
    bug: hops.at(-1)?.to ?? view.bug,
    hops,
    crumb,
    leavesTrail: true,
    strayed: strayedHops(encounter?.species, hops, rules),
  };
  if (encounter)
    return {
      ...common,
      pose: encounter.caught ? 'killed' : 'winning',
      reachable: [],
      swatted: cellOf(encounter.moves.at(-1)),
    };
  return {
    ...common,
    pose: 'alive',
    reachable: view.reachable,
    swatted: hops.length > 1 ? cellOf(view.history.at(-1)?.move) : undefined,
  };
}
