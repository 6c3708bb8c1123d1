import { MastermindPuzzle } from '@games/react';
import { useEffect, type ReactElement } from 'react';
import { useCheckNotes } from '../play/use-mastermind-options';
import { setQuery, useQuery } from '../site/address';
import { useGameMessages, useTranslate } from '../site/language';
import { firstUnfinished, recordOutcome, useOutcomes } from '../progress/puzzles';
import { PUZZLES_A_STAGE, stageOf, stages } from './stages';

function openPuzzle(puzzle: number): void {
  setQuery({ n: String(puzzle) });
  document.querySelector('h1')?.focus();
  scrollTo(0, 0);
}

export function Ladder(): ReactElement {
  const t = useTranslate();
  const messages = useGameMessages().mastermind;
  const checkNotes = useCheckNotes();
  const outcomes = useOutcomes();
  const asked = Number(useQuery().get('n'));
  const isAsked = Number.isSafeInteger(asked) && asked > 0;
  const puzzle = isAsked ? asked : firstUnfinished(outcomes ?? new Map());
  const { name, tip, rules, level } = stageOf(puzzle);

  // Pinning the number in the address keeps a win from whisking the player on to the next.
  const mounted = outcomes !== undefined;
  useEffect(() => {
    if (mounted && !isAsked) setQuery({ n: String(puzzle) });
  }, [mounted, isAsked, puzzle]);

  const solved = [...(outcomes?.values() ?? [])].filter((outcome) => outcome === 'solved').length;
  const next = (
    <button
      type="button"
      className="button primary"
      onClick={() => openPuzzle(firstUnfinished(outcomes ?? new Map(), puzzle + 1))}
    >
      {t('Next puzzle', 'Siguiente candado')}
    </button>
  );
  return (
    <>
      <div className="title">
        <h1 tabIndex={-1} style={{ outline: 'none' }}>
          {puzzle}. {t(...name)}
        </h1>
        <a href="#stages">{t('All puzzles', 'Todos')}</a>
      </div>
      <p className="tip">{t(...tip)}</p>
      <MastermindPuzzle
        {...{ rules, level, messages, checkNotes }}
        seed={`puzzle ${puzzle}`}
        storageKey={mounted ? `games:play:puzzle:${puzzle}` : undefined}
        allowGiveUp
        playAgain={false}
        ending={next}
        onFinish={({ view }) => recordOutcome(puzzle, view.status === 'won' ? 'solved' : 'shown')}
      />
      <section className="panel spaced" id="stages">
        <h2>{t('Lock puzzles', 'Candados')}</h2>
        <p className="muted">
          {t(
            `One code fits every row, and no guessing is needed. They never run out. Solved so far: ${solved}.`,
            `Una sola clave encaja con todas las filas, y no hace falta adivinar. Nunca se acaban. Resueltos: ${solved}.`,
          )}
        </p>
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
                <span>{t(...stage.name)}</span>
                <span>{`${done} / ${PUZZLES_A_STAGE}`}</span>
              </button>
            );
          })}
        </div>
      </section>
    </>
  );
}
