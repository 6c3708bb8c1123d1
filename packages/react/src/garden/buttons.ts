import { gardenSection } from '../messages/sections/garden';
import { opening, type LookOf } from '../primitives/common-buttons';
import { oncePerTap } from '../primitives/double-tap';
import { takesPicks } from './describe-garden';
import type { GardenGame } from './game';

const GUIDE = 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14';
const ODDS = 'M19 5 5 19M7 4.5a2.5 2.5 0 1 0 .01 0M17 14.5a2.5 2.5 0 1 0 .01 0';
const REVIEW = 'M10 3a7 7 0 1 0 .01 0M15 15l6 6';

export const hasGuide = ({ view }: GardenGame): boolean =>
  view.status === 'playing' && view.rules.species.length > 0;

export type GardenAction = 'guide' | 'odds' | 'review';

/** The buttons that Bug Buster and the safari both have. */
export const GARDEN_BUTTONS: Record<GardenAction, LookOf<GardenGame>> = {
  guide: (game) =>
    hasGuide(game) && {
      props: opening('guide', game),
      label: game.store.wording.texts(gardenSection).guideTool,
      icon: GUIDE,
      isTool: true,
    },
  odds: (game) =>
    game.view.status === 'playing' &&
    game.coach &&
    takesPicks(game) && {
      props: { 'aria-pressed': game.oddsShown, onClick: oncePerTap(game.toggleOdds) },
      label: game.store.wording.texts(gardenSection).oddsTool,
      icon: ODDS,
      isTool: true,
    },
  review: (game) =>
    game.view.status !== 'playing' &&
    (game.stage.leavesTrail || (game.coach && game.view.history.length > 0)) && {
      props: opening('review', game),
      label: game.store.wording.texts(gardenSection).reviewTool,
      icon: REVIEW,
      isTool: true,
    },
};
