import { useEffect, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { backToBoard, closeModes, PlayTitle } from '../play/PlayTitle';
import { setQuery, useQuery } from '../site/address';
import { firstUnfinished, useLadderResults } from '../progress/puzzles';
import { LadderLock } from './LadderLock';
import { PUZZLES_A_STAGE, stageOf, stages } from './stages';

function openPuzzle(puzzle: number): void {
  setQuery({ n: String(puzzle) });
  backToBoard();
}

export function Ladder(): ReactElement {
  const t = useTranslations();
  const results = useLadderResults();
  const asked = Number(useQuery().get('n'));
  const isAsked = Number.isSafeInteger(asked) && asked > 0;
  const puzzle = isAsked ? asked : firstUnfinished(results);
  const { id } = stageOf(puzzle);

  // Pinning the number in the address keeps a win from whisking the player on to the next.
  const mounted = results !== undefined;
  useEffect(() => {
    if (mounted && !isAsked) setQuery({ n: String(puzzle) });
  }, [mounted, isAsked, puzzle]);

  const isSolved = (number: number): boolean => results?.get(number)?.view.status === 'won';
  const solved = [...(results?.keys() ?? [])].filter(isSolved).length;
  const next = (
    <button
      type="button"
      className="button primary"
      onClick={() => openPuzzle(firstUnfinished(results, puzzle + 1))}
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
      <LadderLock puzzle={puzzle} isMounted={mounted} ending={next} />
      <section className="panel spaced" id="stages">
        <h2>{t('puzzles.lockPuzzles')}</h2>
        <p className="muted">{t('puzzles.about', { solved })}</p>
        <div className="levels">
          {stages.map((stage, index) => {
            const numbers = Array.from(
              { length: PUZZLES_A_STAGE },
              (_, offset) => index * PUZZLES_A_STAGE + offset + 1,
            );
            const done = numbers.filter(isSolved).length;
            const first =
              numbers.find((number) => !results?.has(number)) ?? index * PUZZLES_A_STAGE + 1;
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
