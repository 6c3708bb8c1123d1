import { presets } from '@games/core/safari';
import { BugBusterSafari } from '@games/react';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useGameKey } from '../progress/games';
import { recordSafari } from '../progress/results';
import { setQuery, useQuery } from '../site/address';
import { useGameMessages } from '../languages/language';
import { Segments } from '../site/Segments';
import { LinkProblem, useSeed } from './link';
import { HowToPlay } from './HowToPlay';
import { backToBoard, PlayTitle } from './PlayTitle';
import { useBookmark } from './use-bookmark';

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
      <PlayTitle title={t('modes.safari.name')} section="bug-buster" own={['safari']}>
        <Segments
          label={t('play.coach')}
          options={{ off: t('play.onMyOwn'), on: t('play.withTheCoach') }}
          value={coach}
          onChange={(next) => {
            setQuery({ ...Object.fromEntries(query), coach: next });
            backToBoard();
          }}
        />
      </PlayTitle>
      <LinkProblem problem={seedProblem} />
      <BugBusterSafari
        seed={seed}
        storageKey={storageKey}
        coach={coach === 'on'}
        allowGiveUp
        messages={useGameMessages().bugBuster}
        onFinish={recordSafari}
      />
      <HowToPlay game="safari" />
    </>
  );
}
