import type { ReactElement } from 'react';
import { PlainButton } from './Button';
import { useAnyGame } from './game';
import { mergeProps, type PropsOf } from './merge-props';

/** It is there even when empty, since a live region is heard only if it exists before it is filled. */
export function Notice({ className = '', children }: PropsOf<'p'>): ReactElement {
  return (
    <p className={`games-notice ${className}`.trim()} aria-live="polite">
      {children}
    </p>
  );
}

/** The live region, and under it whatever is wrong with saving. */
export function useStatus(props: PropsOf<'p'>): ReactElement {
  const { status, notice, tryAgain } = useAnyGame((game) => ({
    status: game.getStatusProps({ className: 'games-status' }),
    notice: game.notice,
    tryAgain: game.canTryAgain && game.getTryAgainProps(),
  }));
  return (
    <>
      <p {...mergeProps<'p'>({ ...status, 'data-part': 'status' }, props)} />
      <Notice>{notice}</Notice>
      {tryAgain && <PlainButton {...tryAgain} />}
    </>
  );
}
