import { shareText } from '@games/core/daily';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import type { Finish } from '../progress/results';
import { useQuery } from '../site/address';
import { ShareButton } from '../site/ShareButton';
import { useSharedLink } from '../site/use-shared-link';

export function Reply({ game: { view, hintsUsed, help } }: { game: Finish }): ReactElement {
  const t = useTranslations();
  const addressOf = useSharedLink();
  const token = useQuery().get('c') ?? '';
  const text = shareText(view, {
    title: t('challenge.challenge'),
    url: addressOf({ path: '/challenge/', query: { c: token } }),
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
