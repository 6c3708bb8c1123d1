import { presets } from '@games/core/safari';
import { BugBusterSafari } from '@games/react';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useGameKey } from '../progress/games';
import { recordSafari } from '../progress/results';
import { setQuery, useQuery } from '../site/address';
import { useGameMessages } from '../languages/language';
import { Segments } from '../site/Segments';
import { backToBoard, Title } from '../site/Title';
import { LinkProblem, useSeed } from './link';
import { useBookmark } from './use-bookmark';
import { useHelpOffer } from './use-help-offer';

export function SafariPage(): ReactElement {
  const t = useTranslations();
  const query = useQuery();
  const { seed, seedProblem } = useSeed();
  const coach = query.get('coach') === 'on' ? 'on' : 'off';
  const storageKey = useGameKey(
    `games:play:safari:${seed === undefined ? 'safari' : 'seeded'}`,
    seed === undefined ? undefined : { rules: presets.safari, seed },
  );
  useBookmark(storageKey);
  return (
    <>
      <Title title={t('doors.safari.name')}>
        <Segments
          label={t('play.coach')}
          options={{ off: t('play.onMyOwn'), on: t('play.withTheCoach') }}
          value={coach}
          onChange={(next) => {
            setQuery({ ...Object.fromEntries(query), coach: next });
            backToBoard();
          }}
        />
      </Title>
      <LinkProblem problem={seedProblem} />
      <BugBusterSafari
        seed={seed}
        storageKey={storageKey}
        coach={coach === 'on'}
        allowGiveUp
        offerHelp={useHelpOffer('safari')}
        messages={useGameMessages().bugBuster}
        onFinish={recordSafari}
      />
    </>
  );
}
