import { shortHash } from '@games/core/internal';
import type { View } from '@games/core/mastermind';
import { unscramble, type LockContents } from '@games/core/progress';
import { forwardRef, useMemo, type ReactElement, type Ref } from 'react';
import type { MastermindGame } from '../peg-board/game';
import type { MastermindOptions } from '../peg-board/options';
import { useActions } from '../primitives/use-actions';
import { keepingSecret, withoutSecret } from './keep-secret';
import { MastermindRoot, type MastermindProps } from './Mastermind';
import type { MastermindPuzzleProps } from './MastermindPuzzle';
import { useMastermind } from './use-mastermind';
import { usePuzzle } from './use-puzzle';

export type WordLockProps = {
  /** The word and the prize, from `scramble` in `@games/core/progress` or from the playground. */
  scrambled: string;
} & (
  | ({ puzzle?: false | undefined } & Omit<MastermindProps, 'secret' | 'trickster'>)
  | ({
      /**
       * Plays it as a lock puzzle, with its clues given. It then takes `<MastermindPuzzle>`'s
       * props.
       * @default false
       */
      puzzle: true;
    } & Omit<MastermindPuzzleProps, 'secret' | 'clues'>)
);

function contentsOf(scrambled: string): LockContents {
  const read = unscramble(scrambled);
  if (read.ok) return read.value;
  throw new RangeError(
    read.error.code === 'newer-version'
      ? 'scrambled was made by a newer version.'
      : 'scrambled is damaged or cut short. Copy it again, whole.',
  );
}

type Props = MastermindProps & {
  scrambled: string;
  useGame: (options: MastermindOptions) => MastermindGame;
  rootRef: Ref<HTMLDivElement>;
};

function Lock({ scrambled, useGame, rootRef, ...props }: Props): ReactElement {
  const { secret, prize } = useMemo(() => contentsOf(scrambled), [scrambled]);
  const { storageKey, onMove, onFinish } = props;
  const told = <Event extends { view: View }>(event: Event): Event =>
    secret ? { ...event, view: withoutSecret(event.view) } : event;
  const open = useGame({
    ...props,
    secret,
    // The same word with another prize is another lock.
    storageKey: storageKey && `${storageKey}:${shortHash(scrambled)}`,
    actionsRef: undefined,
    onMove: (event) => onMove?.(told(event)),
    onFinish: (event) => onFinish?.(told(event)),
  });
  const shown = useMemo(() => keepingSecret(open.store), [open.store]);
  const game = secret ? shown(open) : open;
  const { play, giveUp, end, retry, undo } = open;
  const restart = secret ? retry : open.restart;
  useActions({ play, giveUp, end, retry, restart, undo }, props.actionsRef);

  const ending =
    prize && game.view.status === 'won' ? (
      <>
        <p className="games-prize">{prize}</p>
        {props.ending}
      </>
    ) : (
      props.ending
    );
  return <MastermindRoot {...props} game={game} ending={ending} ref={rootRef} />;
}

/**
 * Mastermind or a lock puzzle to hand out. Its word and its prize show only after a win. A loss has
 * no review, and tells no callback the word. Its save is under `storageKey`, a colon and a hash of
 * `scrambled`.
 * @example <WordLock scrambled={fromThePlayground} rules={{ length: 4, min: 0 }} storageKey="door" />
 */
export const WordLock = /* @__PURE__ */ forwardRef<HTMLDivElement, WordLockProps>(function WordLock(
  { puzzle, ...props },
  ref,
): ReactElement {
  // Each hook is given the props of its own kind, and the key keeps one hook to a mounting.
  const useGame = (puzzle ? usePuzzle : useMastermind) as Props['useGame'];
  return <Lock key={String(!!puzzle)} {...(props as Props)} useGame={useGame} rootRef={ref} />;
});
