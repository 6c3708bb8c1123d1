import { useToday } from '@games/react';
import type { ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { isLate } from '../progress/days';
import { familyOf } from '../progress/keys';
import { useResults } from '../progress/results';
import { useHref } from '../site/address';
import { ShareButton, ShareTool } from '../site/ShareButton';
import { useSharedLink } from '../site/use-shared-link';
import { formatDay } from './dates';
import { familyOfPuzzle, PUZZLES, useDayOutcomes, type Puzzle } from './outcomes';
import { shareDay } from './share-day';
import { streakOn } from './streak';

type Props = { day: number; puzzle: Puzzle; onOpen: (puzzle: Puzzle) => void };

/** Under a finished puzzle: its streak on that day, the day's share text and the puzzle to play next. */
export function DaySummary({ day, puzzle, onOpen }: Props): ReactElement | null {
  const t = useTranslations();
  const href = useHref();
  const addressOf = useSharedLink();
  const today = useToday() ?? day;
  const language = useLocale();
  const dailies = useResults('daily-') ?? [];
  const outcomes = useDayOutcomes()(day);
  const own = outcomes[puzzle];
  if (!own) return null;

  const standing = own.isLate
    ? t('daily.playedLate')
    : t('daily.streak', { days: streakOn(day, familyOf(own.result.game), dailies) });
  const next = PUZZLES.find((other) => !outcomes[other]);
  const text = shareDay(outcomes, {
    heading: `games #${day} · ${formatDay(day, language)}`,
    lock: t('daily.names.lock'),
    url: addressOf({ path: '/daily/', query: { day: String(day) } }),
  });
  return (
    <>
      <div className="summary">
        <a href={href('/stats/')}>
          <b>{standing}</b>
        </a>
        {next ? (
          <button type="button" className="button primary" onClick={() => onOpen(next)}>
            {t('daily.next', { puzzle: t(`daily.names.${next}`) })}
          </button>
        ) : (
          <ShareButton label={t('common.shareResult')} text={text} />
        )}
        {next && isLate(familyOfPuzzle(next), day, today) && (
          <p className="late muted">{t('daily.nextIsLate')}</p>
        )}
      </div>
      {next && <ShareTool write={() => text} />}
    </>
  );
}
