import { BugBusterRoot, useBugBuster } from '@games/react';
import { useEffect, type ReactElement } from 'react';
import { setQuery, useQuery } from '../site/address';
import { useGameMessages, useTranslate } from '../site/language';
import { levels, MOST_STARS, starsFor, type Level } from './levels';
import { awardStars, useStars } from '../progress/stars';
import { levelKey, useLevelRules } from './use-level-rules';

function Stars({ count }: { count: number }): ReactElement {
  const t = useTranslate();
  return (
    <span
      className="stars"
      role="img"
      aria-label={t(`${count} of ${MOST_STARS} stars`, `${count} de ${MOST_STARS} estrellas`)}
    >
      {'★'.repeat(count).padEnd(MOST_STARS, '☆')}
    </span>
  );
}

function openLevel(index: number): void {
  setQuery({ level: String(index + 1) });
  scrollTo(0, 0);
  // The level's board is there by the next frame.
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('[data-focus-target]')?.focus({ preventScroll: true }),
  );
}

function LevelGame({ index }: { index: number }): ReactElement {
  const t = useTranslate();
  const { tip } = levels[index] as Level;
  const game = useBugBuster({
    rules: useLevelRules(index),
    allowGiveUp: true,
    storageKey: levelKey(index),
    messages: useGameMessages().bugBuster,
  });
  const stars = starsFor(game.view);
  useEffect(() => awardStars(index, stars), [index, stars]);
  const isLast = index === levels.length - 1;
  const reward = stars > 0 && (
    <div className="summary reward">
      <Stars count={stars} />
      {isLast ? (
        <b>{t('The garden is clear!', '¡El huerto está limpio!')}</b>
      ) : (
        <button type="button" className="button primary" onClick={() => openLevel(index + 1)}>
          {t('Next level', 'Siguiente nivel')}
        </button>
      )}
    </div>
  );
  return (
    <>
      <p className="tip">{t(...tip)}</p>
      <BugBusterRoot game={game} ending={reward} />
    </>
  );
}

export function GardenPage(): ReactElement {
  const t = useTranslate();
  const stars = useStars();
  const firstUnwon = stars?.indexOf(0) ?? 0;
  const furthest = firstUnwon < 0 ? levels.length - 1 : firstUnwon;
  const asked = Number(useQuery().get('level')) - 1;
  const index = asked in levels && asked <= furthest ? asked : furthest;

  // Pinning the level in the address keeps a win from whisking the player on to the next.
  const mounted = stars !== undefined;
  useEffect(() => {
    if (mounted && asked !== index) setQuery({ level: String(index + 1) });
  }, [mounted, asked, index]);

  return (
    <>
      <div className="title">
        <h1>
          {index + 1}. {t(...(levels[index] as Level).name)}
        </h1>
        <a href="#levels">{t('All levels', 'Niveles')}</a>
      </div>
      <LevelGame index={index} />
      <section className="panel spaced" id="levels">
        <h2>{t('The garden', 'El huerto')}</h2>
        <p className="muted">
          {t(
            'Catch the bug at the first try for three stars. A catch opens the next level.',
            'Cázalo a la primera para ganar tres estrellas. Cada captura abre el siguiente nivel.',
          )}
        </p>
        <div className="levels">
          {levels.map(({ name }, other) => (
            <button
              key={other}
              type="button"
              className="button"
              aria-pressed={other === index}
              disabled={other > furthest}
              onClick={() => openLevel(other)}
            >
              <span>
                {other + 1}. {t(...name)}
              </span>
              <Stars count={stars?.[other] ?? 0} />
            </button>
          ))}
        </div>
      </section>
    </>
  );
}
