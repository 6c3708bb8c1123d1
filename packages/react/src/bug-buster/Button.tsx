import type { ReactElement } from 'react';
import { GARDEN_BUTTONS, type GardenAction } from '../garden/buttons';
import type { AsChild } from '../primitives/Button';
import { lookFor, useActionButton, type CommonAction } from '../primitives/common-buttons';
import type { PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { useBugBusterState, type BugBusterGame } from './game';

/** A game that the bug has won is not done with until the happy bug has been clicked. */
export const offersAnother = ({ canRestart, view, exited }: BugBusterGame): boolean =>
  canRestart && (view.status === 'won' || !!view.endReason || exited);

type Own = AsChild & {
  /**
   * What it does, which is also its `data-action`. It is shown only while the game offers that.
   *
   * - `guide` opens or closes the field guide, if the bug has a habit.
   * - `odds` shows or hides each cell's chance. It needs `coach`, and each turn on which they show
   *   counts as one hint.
   * - `review` goes back over a finished game. It needs `coach`, or a bug that leaves a trail.
   * - `help` opens or closes the rules.
   * - `offer-help` is the "New here?" button, which a new player sees until their first move.
   * - `give-up` asks whether to give up, and shows the button that confirms it. It needs
   *   `allowGiveUp`.
   * - `restart` starts another game, once this one is over. After a loss, it waits for a click on
   *   the winning bug.
   */
  action: GardenAction | CommonAction;
};

function ActionButton({ action, ...props }: PropsOf<'button'> & Own): ReactElement | null {
  const lookOf = lookFor<BugBusterGame>(action, GARDEN_BUTTONS);
  const look = useBugBusterState(
    (game) => (action !== 'restart' || offersAnother(game)) && lookOf(game),
  );
  return useActionButton(action, look, props);
}

/**
 * Any one of the game's buttons. It has our label unless it has children.
 * @example <BugBusterButton action="help" asChild><YourButton>Rules</YourButton></BugBusterButton>
 */
export const BugBusterButton = /* @__PURE__ */ definePart<'button', Own>(
  'BugBusterButton',
  ActionButton,
);
