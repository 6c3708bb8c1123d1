import { shareText } from '@games/core/daily';
import type { FinishedGame } from '@games/core/progress';
import { useState, type ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { familyName, rulesName } from './names';
import { PastGame } from './PastGame';
import { formatDay } from '../daily/dates';
import { puzzleOf } from '../daily/outcomes';
import { seedOfDay } from '../daily/seed';
import { gameLink } from '../play/game-link';
import { familyOf } from '../progress/keys';
import { dailyOf, ladderOf } from '../progress/results';
import type { Link } from '../site/shared-link';
import { useSharedLink } from '../site/use-shared-link';
import { ShareButton } from '../site/ShareButton';
import { GAME_NAMES } from '../site/Segments';
import { type Translate } from '../languages/language';
import styles from './stats.module.css';

const PAGE = 10;

function outcomeOf({ game, view }: FinishedGame, t: Translate): string {
  if (game === 'safari') return t('stats.safariScore', { score: view.score });
  if (game === 'mastermind-puzzle' && view.status === 'won') return t('stats.solvedLock');
  if (view.status === 'won') return t('stats.wonIn', { turns: view.history.length });
  return view.gaveUp ? t('stats.gaveUp') : t('stats.lost');
}

function nameOf(result: FinishedGame, t: Translate): string {
  const day = dailyOf(result);
  if (day !== undefined)
    return `${t('common.daily')} #${day}${result.day === undefined ? ` (${t('common.late')})` : ''}`;
  if (result.game === 'safari') return GAME_NAMES['bug-buster'];
  if (result.game !== 'mastermind-puzzle') return rulesName(result, t);
  const puzzle = ladderOf(result);
  return puzzle ? t('stats.lockNumber', { puzzle: String(puzzle) }) : t('challenge.challenge');
}

/** The title of a result's share text, and its link. */
function sharedAs(result: FinishedGame, t: Translate): [title: string, link: Link] {
  const family = familyOf(result.game);
  const name = familyName(family, t);
  const [day, puzzle] = [dailyOf(result), ladderOf(result)];
  if (day !== undefined) {
    const query = { day: String(day), puzzle: puzzleOf(family) };
    // To anyone else, the day of a habits game is now a safari.
    const isHabits = result.game === 'bug-buster';
    const link = isHabits ? gameLink(result, seedOfDay(day)) : { path: '/daily/', query };
    return [`${name} #${day}`, link];
  }
  if (puzzle)
    return [t('stats.lockNumber', { puzzle }), { path: '/puzzles/', query: { n: puzzle } }];
  return [name, gameLink(result)];
}

function ShareAgain({ result }: { result: FinishedGame }): ReactElement {
  const t = useTranslations();
  const addressOf = useSharedLink();
  const [title, link] = sharedAs(result, t);
  const { view, hintsUsed, help } = result;
  const text = shareText(view, { title, url: addressOf(link), hintsUsed, help });
  return <ShareButton label={t('common.shareResult')} text={text} />;
}

/** Past games, each of which opens in its review. */
export function History({ results }: { results: readonly FinishedGame[] }): ReactElement {
  const t = useTranslations();
  const language = useLocale();
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  const [shown, setShown] = useState(PAGE);
  const [openId, setOpenId] = useState<string>();
  return (
    <section className={`stack ${styles.history}`}>
      <h2>{t('stats.pastGames')}</h2>
      {results.slice(0, shown).map((result) => {
        const { id, finishedAt } = result;
        const [outcome, undos] = [outcomeOf(result, t), result.help?.undos];
        const day = dailyOf(result);
        // An earlier release kept no time for a lock.
        const date =
          day === undefined ? finishedAt && dates.format(finishedAt) : formatDay(day, language);
        return (
          <div key={id} className="stack">
            <button
              type="button"
              className="button"
              aria-expanded={id === openId}
              onClick={() => setOpenId(id === openId ? undefined : id)}
            >
              <span>{undos ? t('stats.withUndos', { outcome, undos }) : outcome}</span>{' '}
              <span className="muted">{[nameOf(result, t), date].filter(Boolean).join(' · ')}</span>{' '}
              <span>{id === openId ? t('stats.close') : t('stats.review')}</span>
            </button>
            {id === openId && <PastGame result={result} ending={<ShareAgain result={result} />} />}
          </div>
        );
      })}
      {results.length > shown && (
        <div className="row">
          <button type="button" className="button" onClick={() => setShown(shown + 3 * PAGE)}>
            {t('stats.showMore')}
          </button>
        </div>
      )}
    </section>
  );
}
