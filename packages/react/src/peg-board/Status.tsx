import type { ReactElement } from 'react';
import type { PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { Notice, useStatus } from '../primitives/Status';
import { useMastermindState } from './game';
import { rowOf } from './row';

function Status(props: PropsOf<'p'>): ReactElement {
  const { markHelp, warning } = useMastermindState((game) =>
    game.view.status === 'playing'
      ? { markHelp: game.marking && game.messages.markHelp, warning: rowOf(game).warning }
      : {},
  );
  return (
    <>
      <Notice className="games-mark-help">{markHelp}</Notice>
      <Notice>{warning}</Notice>
      {useStatus(props)}
    </>
  );
}

/** The live region with the latest result or refusal. */
export const MastermindStatus = /* @__PURE__ */ definePart<'p'>('MastermindStatus', Status);
