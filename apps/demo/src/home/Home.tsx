import { BugBuster, Mastermind } from '@games/react';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { recordBugBuster, recordMastermind } from '../progress/results';
import { useHref } from '../site/address';
import { useGameMessages } from '../languages/language';
import { Snippet } from '../site/Snippet';
import { CarryOn } from './CarryOn';
import { MoreToPlay } from './MoreToPlay';

const EMBED = `import { Mastermind, BugBuster } from '@games/react';
import '@games/react/styles.css';
export default () => <><Mastermind /><BugBuster /></>;`;

/** The games here are those of their own pages. */
const KEYS = {
  mastermind: 'games:play:mastermind:password',
  bugBuster: 'games:play:bug-buster:classic',
};

export function Home(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const messages = useGameMessages();
  const options = useMastermindOptions();
  return (
    <>
      <div className="title wide">
        <h1>{t('home.heading')}</h1>
        <CarryOn shownKeys={Object.values(KEYS)} />
      </div>
      <div className="columns">
        <section className="stack">
          <div className="title">
            <h2>Mastermind</h2>
            <a href={href('/mastermind/')}>{t('home.moreMastermind')}</a>
          </div>
          <Mastermind
            storageKey={KEYS.mastermind}
            {...options}
            allowUndo
            onFinish={recordMastermind}
          />
        </section>
        <section className="stack">
          <div className="title">
            <h2>Bug Buster</h2>
            <a href={href('/bug-buster/')}>{t('home.moreBugs')}</a>
          </div>
          <BugBuster
            storageKey={KEYS.bugBuster}
            messages={messages.bugBuster}
            allowGiveUp
            onFinish={recordBugBuster}
          />
        </section>
      </div>
      <MoreToPlay />
      <section className="panel spaced">
        <h2>{t('home.embed')}</h2>
        <Snippet code={EMBED} />
        <div className="row">
          <a className="button primary" href={href('/playground/')}>
            {t('home.openThePlayground')}
          </a>
          <a className="button" href={href('/storybook/')}>
            {t('modes.storybook.name')}
          </a>
        </div>
      </section>
    </>
  );
}
