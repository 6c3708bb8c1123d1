import type { ReactElement } from 'react';
import { GARDEN_BUTTONS, type GardenAction } from '../garden/buttons';
import { gardenSection } from '../messages/sections/garden';
import type { AsChild } from '../primitives/Button';
import { lookFor, useActionButton } from '../primitives/common-buttons';
import type { CommonAction, LookOf } from '../primitives/common-buttons';
import { oncePerTap } from '../primitives/double-tap';
import type { PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { useSafariState, type SafariGame } from './game';

const COACH = 'M9 18h6m-5 3h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z';

type SafariAction = 'watch' | 'coach';

const BUTTONS: Record<SafariAction, LookOf<SafariGame>> = {
  watch(game) {
    const { children, ...props } = game.getWatchProps();
    const look = { props: { ...props, 'data-primary': '' }, label: children as string };
    return game.view.status === 'playing' && (!game.readOnly || !!game.encounter) && look;
  },
  coach: ({ view, coach, coaching, toggleCoaching, store }) =>
    view.status === 'playing' &&
    coach && {
      props: { 'aria-pressed': coaching, onClick: oncePerTap(toggleCoaching) },
      label: store.wording.texts(gardenSection).coachTool,
      icon: COACH,
      isTool: true,
    },
};

type Own = AsChild & {
  /**
   * What it does, which is also its `data-action`. It is shown only while the game offers that.
   *
   * - `watch` pays to see another hop. After a catch or an escape, it calls the next bug for free.
   * - `coach` switches the coach on or off, which counts as no hint. It needs the `coach` prop.
   * - `guide` opens or closes the field guide, if the bug has a habit.
   * - `odds` shows or hides each cell's chance. It needs `coach`, and each turn on which they show
   *   counts as one hint.
   * - `review` goes back over a finished safari, one bug at a time.
   * - `help` opens or closes the rules.
   * - `offer-help` is the "New here?" button, which a new player sees until their first move.
   * - `give-up` asks whether to give up, and shows the button that confirms it. It needs
   *   `allowGiveUp`.
   * - `restart` starts another game, once this one is over.
   */
  action: SafariAction | GardenAction | CommonAction;
};

function ActionButton({ action, ...props }: PropsOf<'button'> & Own): ReactElement | null {
  const look = useSafariState(lookFor<SafariGame>(action, { ...GARDEN_BUTTONS, ...BUTTONS }));
  return useActionButton(action, look, props);
}

/** Any one of the safari's buttons. It has our label unless it has children. */
export const BugBusterSafariButton = /* @__PURE__ */ definePart<'button', Own>(
  'BugBusterSafariButton',
  ActionButton,
);
