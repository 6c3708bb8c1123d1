import { Mastermind, type MastermindProps } from '@games/react';

type Props = Pick<MastermindProps, 'view' | 'onPlay'> & { day: number };

export const Daily = ({ day, view, onPlay }: Props) => (
  <Mastermind view={view} onPlay={onPlay} gameId={day} storageKey="daily" />
);
