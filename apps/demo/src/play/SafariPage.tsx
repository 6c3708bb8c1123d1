import { presets } from '@games/core/safari';
import { BugBusterSafari } from '@games/react';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useGameKey } from '../progress/games';
import { recordSafari } from '../progress/results';
import { useQuery } from '../site/address';
import { useGameMessages } from '../languages/language';
import { Title } from '../site/Title';
import { LinkProblem, useSeed } from './link';
import { useBookmark } from './use-bookmark';
import { useHelpOffer } from './use-help-offer';

export function SafariPage(): ReactElement {
  const t = useTranslations();
  const query = useQuery();
  const { seed, seedProblem } = useSeed();
  const storageKey = useGameKey(
    `games:play:safari:${seed === undefined ? 'safari' : 'seeded'}`,
    seed === undefined ? undefined : { rules: presets.safari, seed },
  );
  useBookmark(storageKey);
  return (
    <>
      <Title title={t('doors.safari.name')} />
      <LinkProblem problem={seedProblem} />
      <BugBusterSafari
        seed={seed}
        storageKey={storageKey}
        coach
        defaultCoaching={query.get('coach') === 'on'}
        allowGiveUp
        offerHelp={useHelpOffer('safari')}
        messages={useGameMessages().bugBuster}
        onFinish={recordSafari}
      />
    </>
  );
}
