import { useState, type ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { BugBuster, Mastermind } from '../play/on-demand';
import { useGameChoice } from '../rules/use-game-choice';
import { useHref } from '../site/address';
import { useGameMessages } from '../languages/language';
import { ShareButton } from '../site/ShareButton';
import { Snippet } from '../site/Snippet';
import { LookPicker } from './LookPicker';
import { snippetFor, type Look } from './snippet';

export function PlaygroundPage(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const [choice, controls] = useGameChoice();
  const [look, setLook] = useState<Look>({ coach: false, tokens: {} });
  const shared = { coach: look.coach, 'data-theme': look.theme, style: look.tokens };
  const messages = useGameMessages();
  const code = snippetFor(choice, look, useLocale() === 'es');
  return (
    <>
      <div className="title wide">
        <h1>{t('playground.playground')}</h1>
        <a href={href('/storybook/')}>{t('playground.everyProp')}</a>
      </div>
      <div className="columns playground">
        <section className="panel" aria-label={t('playground.options')}>
          {controls}
          <hr />
          <LookPicker look={look} onChange={setLook} />
        </section>
        {choice.game === 'mastermind' ? (
          <Mastermind {...shared} rules={choice.mastermind.rules} messages={messages.mastermind} />
        ) : (
          <BugBuster {...shared} rules={choice.bugBuster.rules} messages={messages.bugBuster} />
        )}
        <section className="panel" aria-label={t('playground.code')}>
          <Snippet code={code} />
          <ShareButton label={t('playground.copyCode')} text={code} copyOnly />
        </section>
      </div>
    </>
  );
}
