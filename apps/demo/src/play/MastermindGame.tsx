import { MastermindRoot, useMastermind, type MastermindOptions } from '@games/react';
import type { ReactElement } from 'react';
import { recorder } from '../progress/results';
import { ShareDeal } from './on-demand/share-deal';
import { useMastermindOptions } from './use-mastermind-options';

type Props = Pick<MastermindOptions, 'rules' | 'seed' | 'trickster' | 'actionsRef'> & {
  /** Its name when it is shared. */
  title: string;
  storageKey: string;
};

/** A game against the computer, which counts in the statistics, or against the trickster, which does not. */
export function MastermindGame({ title, ...options }: Props): ReactElement {
  const { trickster, seed, storageKey } = options;
  const game = useMastermind({
    ...useMastermindOptions(),
    ...options,
    coach: true,
    allowUndo: true,
    onFinish: trickster ? undefined : recorder('mastermind', storageKey),
  });
  const kind = trickster ? 'trickster' : 'mastermind';
  const ending = <ShareDeal title={title} kind={kind} game={game} seed={seed} />;
  return <MastermindRoot game={game} ending={ending} />;
}
