import { presets } from '@games/core/safari';
import { BugBusterSafariRoot, useSafari } from '@games/react';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useGameKey } from '../progress/games';
import { recorder } from '../progress/results';
import { useQuery } from '../site/address';
import { useGameMessages } from '../languages/language';
import { Title } from '../site/Title';
import { LinkProblem, useSeed } from './link';
import { ShareDeal } from './on-demand/share-deal';
import { useBookmark } from './use-bookmark';
import { useHelpOffer } from '../progress/help-offer';

export function SafariPage(): ReactElement {
  const t = useTranslations();
  const query = useQuery();
  const { seed, seedProblem } = useSeed();
  const storageKey = useGameKey(
    `games:play:safari:${seed === undefined ? 'safari' : 'seeded'}`,
    seed === undefined ? undefined : { rules: presets.safari, seed },
  );
  useBookmark(storageKey);
  const game = useSafari({
    seed,
    storageKey,
    coach: true,
    defaultCoaching: query.get('coach') === 'on',
    allowGiveUp: true,
    offerHelp: useHelpOffer('safari'),
    messages: useGameMessages().bugBuster,
    onFinish: recorder('safari', storageKey),
  });
  const title = t('doors.safari');
  const ending = (
    <ShareDeal title={title} kind="safari" game={game} seed={seed} storageKey={storageKey} />
  );
  return (
    <>
      <Title title={title} />
      <LinkProblem problem={seedProblem} />
      <BugBusterSafariRoot game={game} ending={ending} />
    </>
  );
}
