import { MastermindPuzzle } from '@games/react';
import { useEffect, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { backToBoard, closeModes, PlayTitle } from '../play/PlayTitle';
import { useBookmark } from '../play/use-bookmark';
import { useCheckNotes } from '../play/use-mastermind-options';
import { setQuery, useQuery } from '../site/address';
import { useGameMessages } from '../languages/language';
import { firstUnfinished, recordOutcome, useOutcomes } from '../progress/puzzles';
import { PUZZLES_A_STAGE, stageOf, stages } from './stages';

function openPuzzle(puzzle: number): void {
  setQuery({ n: String(puzzle) });
  backToBoard();
}

export function Ladder(): ReactElement {
  const t = useTranslations();
  const messages = useGameMessages().mastermind;
  const checkNotes = useCheckNotes();
  const outcomes = useOutcomes();
  const asked = Number(useQuery().get('n'));
  const isAsked = Number.isSafeInteger(asked) && asked > 0;
  const puzzle = isAsked ? asked : firstUnfinished(outcomes ?? new Map());
  const { id, rules, level } = stageOf(puzzle);

  // Pinning the number in the address keeps a win from whisking the player on to the next.
  const mounted = outcomes !== undefined;
  useEffect(() => {
    if (mounted && !isAsked) setQuery({ n: String(puzzle) });
  }, [mounted, isAsked, puzzle]);

  const storageKey = mounted ? `games:play:puzzle:${puzzle}` : undefined;
  useBookmark(storageKey, { n: String(puzzle) });

  const solved = [...(outcomes?.values() ?? [])].filter((outcome) => outcome === 'solved').length;
  const next = (
    <button
      type="button"
      className="button primary"
      onClick={() => openPuzzle(firstUnfinished(outcomes ?? new Map(), puzzle + 1))}
    >
      {t('puzzles.nextPuzzle')}
    </button>
  );
  return (
    <>
      <PlayTitle
        title={`${puzzle}. ${t(`stages.${id}.name`)}`}
        section="mastermind"
        own={['puzzles']}
      >
        <a className="button" href="#stages" onClick={closeModes}>
          {t('puzzles.allPuzzles')}
        </a>
      </PlayTitle>
      <p className="tip">{t(`stages.${id}.tip`)}</p>
      <MastermindPuzzle
        {...{ rules, level, messages, checkNotes }}
        seed={`puzzle ${puzzle}`}
        storageKey={storageKey}
        allowGiveUp
        playAgain={false}
        ending={next}
        onFinish={({ view }) => recordOutcome(puzzle, view.status === 'won' ? 'solved' : 'shown')}
      />
      <section className="panel spaced" id="stages">
        <h2>{t('puzzles.lockPuzzles')}</h2>
        <p className="muted">{t('puzzles.about', { solved })}</p>
        <div className="levels">
          {stages.map((stage, index) => {
            const numbers = Array.from(
              { length: PUZZLES_A_STAGE },
              (_, offset) => index * PUZZLES_A_STAGE + offset + 1,
            );
            const done = numbers.filter((number) => outcomes?.get(number) === 'solved').length;
            const first =
              numbers.find((number) => !outcomes?.has(number)) ?? index * PUZZLES_A_STAGE + 1;
            return (
              <button
                key={index}
                type="button"
                className="button"
                aria-pressed={numbers.includes(puzzle)}
                onClick={() => openPuzzle(first)}
              >
                <span>{t(`stages.${stage.id}.name`)}</span>
                <span>{`${done} / ${PUZZLES_A_STAGE}`}</span>
              </button>
            );
          })}
        </div>
      </section>
    </>
  );
}
