import type { Position } from '@games/core/solver';
import { MastermindBoard, MastermindCoach, MastermindRoot, usePuzzle } from '@games/react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { useGameKey } from '../progress/games';
import { backToBoard } from '../site/Title';
import styles from './puzzles.module.css';

export type Showing = 'play' | 'solve';

const NO_CODE_FITS = ['contradiction', 'impossible-feedback'];

function reveal(verdict: HTMLElement | null): void {
  verdict?.scrollIntoView({ block: 'center' });
}

/** What came of a riddle that gives no board to show. It stands under the form. */
export function Verdict({
  isProblem,
  children,
}: {
  isProblem?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <section className={`panel ${styles.riddleForm}`} role="status" ref={reveal}>
      <p className={isProblem ? 'problem' : undefined}>{children}</p>
    </section>
  );
}

/** A riddle as a lock. If no code fits, it is tried again with repeats. */
export function RiddleLock({
  position,
  showing,
}: {
  position: Position;
  showing: Showing;
}): ReactElement {
  const t = useTranslations();
  const { messages, checkNotes, offerHelp } = useMastermindOptions('mastermind-puzzle');
  const [needsRepeats, setNeedsRepeats] = useState(false);
  const { rules, history } = position;
  const storageKey = useGameKey('games:play:riddle', { rules: position });
  const game = usePuzzle({
    rules: needsRepeats ? { ...rules, repeats: 'anywhere' } : rules,
    clues: history,
    display: 'digits',
    ...{ messages, checkNotes, offerHelp },
    ...(showing === 'play' && { storageKey, allowGiveUp: true }),
    onRefuse({ error }) {
      if (rules.repeats !== 'anywhere' && NO_CODE_FITS.includes(error.code)) setNeedsRepeats(true);
    },
  });
  const { waiting, giveUp, view, error } = game;
  useEffect(() => {
    if (showing === 'solve' && !waiting) giveUp();
  }, [showing, waiting, giveUp]);

  // The board takes the form's place.
  useEffect(() => {
    if (!waiting) backToBoard();
  }, [waiting]);

  const remark =
    needsRepeats && !NO_CODE_FITS.includes(error?.code ?? '') ? t('riddle.neededRepeats') : '';
  if (waiting)
    return (
      <Verdict isProblem={!!error}>
        {error ? `${remark} ${game.message}` : t('riddle.working')}
      </Verdict>
    );
  if (showing === 'play') {
    return (
      <>
        {remark && <p className="strip">{remark}</p>}
        <MastermindRoot game={game} />
      </>
    );
  }
  return (
    <>
      <p className="strip" role="status">
        {view.secret && `${t('puzzles.theCodeIs')} ${game.spell(view.secret)}. ${remark}`}
      </p>
      <MastermindRoot game={game} className={styles.riddleSolution}>
        <MastermindBoard />
        <MastermindCoach />
      </MastermindRoot>
    </>
  );
}
