import { BugBusterRoot, useBugBuster } from '@games/react';
import { useEffect, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHelpOffer } from '../progress/help-offer';
import { useBookmark } from '../play/use-bookmark';
import { setQuery, useQuery } from '../site/address';
import { Title } from '../site/Title';
import { useGameMessages } from '../languages/language';
import { levels, MOST_STARS, starsFor, type Level } from './levels';
import { useGameKey } from '../progress/games';
import { levelKey } from '../progress/keys';
import { awardStars, useStars } from '../progress/stars';
import { useLevelRules } from './use-level-rules';
import styles from './garden.module.css';

function Stars({ count }: { count: number }): ReactElement {
  const t = useTranslations();
  return (
    <span
      className={styles.stars}
      role="img"
      aria-label={t('garden.stars', { count, most: MOST_STARS })}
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
  const t = useTranslations();
  const { id } = levels[index] as Level;
  const storageKey = useGameKey(levelKey(index));
  const game = useBugBuster({
    rules: useLevelRules(index),
    allowGiveUp: true,
    offerHelp: useHelpOffer('bug-buster'),
    storageKey,
    messages: useGameMessages().bugBuster,
  });
  useBookmark(storageKey, { level: String(index + 1) });
  const stars = starsFor(game.view);
  useEffect(() => awardStars(index, stars), [index, stars]);
  const isLast = index === levels.length - 1;
  const reward = stars > 0 && (
    <div className={`summary ${styles.reward}`}>
      <Stars count={stars} />
      {isLast ? (
        <b>{t('garden.cleared')}</b>
      ) : (
        <button type="button" className="button primary" onClick={() => openLevel(index + 1)}>
          {t('garden.nextLevel')}
        </button>
      )}
    </div>
  );
  return (
    <>
      <p className="strip">{t(`levels.${id}.tip`)}</p>
      <BugBusterRoot game={game} ending={reward} />
    </>
  );
}

export function GardenPage(): ReactElement {
  const t = useTranslations();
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
      <Title title={`${index + 1}. ${t(`levels.${(levels[index] as Level).id}.name`)}`}>
        <a className="button" href="#levels">
          {t('garden.allLevels')}
        </a>
      </Title>
      <LevelGame index={index} />
      <section className="panel" id="levels">
        <h2>{t('garden.theGarden')}</h2>
        <p className="muted">{t('garden.about')}</p>
        <div className={styles.levels}>
          {levels.map(({ id }, other) => (
            <button
              key={other}
              type="button"
              className="button"
              aria-pressed={other === index}
              disabled={other > furthest}
              onClick={() => openLevel(other)}
            >
              <span>{`${other + 1}. ${t(`levels.${id}.name`)}`}</span>
              <Stars count={stars?.[other] ?? 0} />
            </button>
          ))}
        </div>
      </section>
    </>
  );
}
