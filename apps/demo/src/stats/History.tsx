import { shareText, type AnyResult } from '@games/core/daily';
import { useState, type ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { PastGame } from './PastGame';
import { formatDay } from '../daily/dates';
import { dailyOf, familyOf } from '../progress/results';
import { bugBusterKind, mastermindKind } from '../rules/kinds';
import { useHref } from '../site/address';
import { ShareButton } from '../site/ShareButton';
import { GAME_NAMES } from '../site/Segments';
import { type Translate } from '../languages/language';

const PAGE = 10;

function outcomeOf({ game, view }: AnyResult, t: Translate): string {
  if (game === 'safari') return t('stats.safariScore', { score: view.score });
  if (view.status === 'won') return t('stats.wonIn', { turns: view.history.length });
  return view.gaveUp ? t('stats.gaveUp') : t('stats.lost');
}

function nameOf(result: AnyResult, t: Translate): string {
  const day = dailyOf(result);
  if (day !== undefined)
    return `${t('common.daily')} #${day}${result.day === undefined ? ` (${t('common.late')})` : ''}`;
  if (result.game === 'safari') return GAME_NAMES['bug-buster'];
  const { presets, presetNames } = result.game === 'mastermind' ? mastermindKind : bugBusterKind;
  const rules = JSON.stringify(result.view.rules);
  const preset = Object.keys(presets).find((name) => JSON.stringify(presets[name]) === rules);
  return presetNames(t)[preset ?? ''] ?? t('common.customRules');
}

function ShareAgain({ result }: { result: AnyResult }): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const day = dailyOf(result);
  const name = GAME_NAMES[familyOf(result.game)];
  const [title, path] =
    day === undefined ? [name, `/${result.game}/`] : [`${name} #${day}`, `/daily/?day=${day}`];
  const text = shareText(result.view, {
    title,
    url: location.origin + href(path),
    hintsUsed: result.hintsUsed,
  });
  return <ShareButton label={t('common.shareResult')} text={text} />;
}

/** Past games, each of which opens in its review. */
export function History({ results }: { results: readonly AnyResult[] }): ReactElement {
  const t = useTranslations();
  const language = useLocale();
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  const [shown, setShown] = useState(PAGE);
  const [openId, setOpenId] = useState<string>();
  return (
    <section className="stack history">
      <div className="title">
        <h2>{t('stats.pastGames')}</h2>
      </div>
      {results.slice(0, shown).map((result) => {
        const { id, finishedAt } = result;
        const day = dailyOf(result);
        return (
          <div key={id} className="stack">
            <button
              type="button"
              className="button"
              aria-expanded={id === openId}
              onClick={() => setOpenId(id === openId ? undefined : id)}
            >
              <span>{outcomeOf(result, t)}</span>{' '}
              <span className="muted">
                {`${nameOf(result, t)} · ${day === undefined ? dates.format(finishedAt) : formatDay(day, language)}`}
              </span>{' '}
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
