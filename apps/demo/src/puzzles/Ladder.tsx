import { useEffect, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { setQuery, useQuery } from '../site/address';
import { backToBoard, Title } from '../site/Title';
import { firstUnfinished, useLadderResults } from '../progress/puzzles';
import type { LockName } from '../progress/keys';
import { LadderLock } from './LadderLock';
import { StageList } from './StageList';
import { placeOf, stageOf } from './stages';

const LOCK_NAME = /^[1-9]\d{0,14}(\.[1-9]\d{0,3})?$/;

function openPuzzle(puzzle: LockName): void {
  setQuery({ n: puzzle });
  backToBoard();
}

export function Ladder(): ReactElement {
  const t = useTranslations();
  const results = useLadderResults();
  const asked = (useQuery().get('n') ?? '').trim().replace(/^0+/, '');
  const isAsked = LOCK_NAME.test(asked);
  const puzzle = isAsked ? asked : firstUnfinished(results);
  const { id } = stageOf(placeOf(puzzle));

  // Pinning the number in the address keeps a win from whisking the player on to the next.
  const mounted = results !== undefined;
  useEffect(() => {
    if (mounted && !isAsked) setQuery({ n: puzzle });
  }, [mounted, isAsked, puzzle]);

  const solved = [...(results?.values() ?? [])].filter(({ view }) => view.status === 'won').length;
  const next = (
    <button
      type="button"
      className="button primary"
      onClick={() => openPuzzle(firstUnfinished(results, placeOf(puzzle)))}
    >
      {t('puzzles.nextPuzzle')}
    </button>
  );
  return (
    <>
      <Title title={`${placeOf(puzzle)}. ${t(`stages.${id}.name`)}`}>
        <a className="button" href="#stages">
          {t('puzzles.allPuzzles')}
        </a>
      </Title>
      <p className="strip">{t(`stages.${id}.tip`)}</p>
      <LadderLock puzzle={puzzle} isMounted={mounted} next={next} />
      <section className="panel" id="stages">
        <h2>{t('puzzles.lockPuzzles')}</h2>
        <p className="muted">{t('puzzles.about', { solved })}</p>
        <StageList results={results} current={puzzle} onOpen={openPuzzle} />
      </section>
    </>
  );
}
