import { shareText, statistics, type AnyResult } from '@games/core/daily';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { PastGame } from '../stats/PastGame';
import {
  dailyId,
  dailyOf,
  familyOf,
  record,
  useResult,
  useResults,
  type Finish,
  type ResultKind,
} from '../progress/results';
import { isOnTime, markOnTime } from '../progress/games';
import { href } from '../site/address';
import { useTranslate } from '../site/language';
import { GAME_NAMES } from '../site/Segments';
import { ShareButton } from '../site/ShareButton';
import { today } from './clock';
import { clearProgress, noteProgress } from './use-puzzle-day';

function Summary({
  id,
  day,
  finish,
}: {
  id: ResultKind;
  day: number;
  finish: AnyResult;
}): ReactElement {
  const t = useTranslate();
  const dailies = useResults('daily-') ?? [];
  const family = familyOf(id);
  const { currentStreak } = statistics(
    dailies.filter(({ game }) => familyOf(game) === family),
    today(),
  );
  const bugResult = dailies.some(
    (result) => dailyOf(result) === day && familyOf(result.game) === 'bug-buster',
  );
  const title = `${GAME_NAMES[family]} #${day}`;
  const text = shareText(finish.view, {
    title,
    url: location.origin + href(day === today() ? '/daily/' : `/daily/?day=${day}`),
    hintsUsed: finish.hintsUsed,
  });
  return (
    <div className="summary">
      <p>
        <b>
          {finish.day === undefined
            ? t('Played late', 'Jugada tarde')
            : `${t('Streak', 'Racha')}: ${currentStreak}`}
        </b>{' '}
        · <a href={href('/stats/')}>{t('Statistics', 'Estadísticas')}</a>
      </p>
      <ShareButton label={t('Share result', 'Compartir')} text={text} />
      {!bugResult && (
        <a className="button whole" href="#bug">
          {t('Next: the daily bug', 'Ahora, el bicho del día')}
        </a>
      )}
    </div>
  );
}

type Props = {
  id: ResultKind;
  day?: number;
  game: Finish;
  children: (ending: ReactNode) => ReactElement;
};

/** One daily game: it records the result once, and then offers to share it. */
export function DailyPuzzle({ id, day, game: { view, hintsUsed }, children }: Props): ReactElement {
  const kept = useResult(dailyId(id, day ?? NaN));
  const finished = view.status !== 'playing';
  const moves = view.history.length;

  useEffect(() => {
    if (day === undefined) return;
    if (day === today() && (finished || moves > 0)) markOnTime(id, day);
    if (finished) record(id, { view, hintsUsed }, { day, onTime: isOnTime(id, day) });
  }, [id, day, finished, moves, view, hintsUsed]);

  useEffect(() => {
    if (day === undefined || !moves || !isOnTime(id, day)) return;
    if (finished) clearProgress(familyOf(id), day);
    else noteProgress(familyOf(id), day, moves);
  }, [id, day, finished, moves]);

  const summary = kept && day !== undefined && <Summary id={id} day={day} finish={kept} />;
  // A result with no game behind it was imported from another device.
  return kept && !finished ? <PastGame result={kept} ending={summary} /> : children(summary);
}
