import { shareText } from '@games/core/daily';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import type { Finish } from '../progress/results';
import { ShareButton } from '../site/ShareButton';

export function Reply({ game: { view, hintsUsed, help } }: { game: Finish }): ReactElement {
  const t = useTranslations();
  const text = shareText(view, {
    title: t('challenge.challenge'),
    url: location.href,
    hintsUsed,
    help,
  });
  return (
    <div className="summary">
      <p>
        <b>{t('challenge.tellFriend')}</b>
      </p>
      <ShareButton label={t('common.shareResult')} text={text} />
    </div>
  );
}
