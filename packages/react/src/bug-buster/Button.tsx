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
  /** What it does, which is also its `data-action`. It is shown only while the game offers that. */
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
