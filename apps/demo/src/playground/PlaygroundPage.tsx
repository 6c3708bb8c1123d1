import { useState, type ReactElement } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { BugBuster, Mastermind } from '../play/on-demand';
import { useGameChoice } from '../rules/use-game-choice';
import { useHref } from '../site/address';
import { useGameMessages } from '../languages/language';
import { Title } from '../site/Title';
import { CodePanel } from './CodePanel';
import { LookPicker } from './LookPicker';
import { setupOf, type Look } from './setup';

export function PlaygroundPage(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const [choice, controls] = useGameChoice();
  const [look, setLook] = useState<Look>({ coach: false, tokens: {} });
  const shared = { coach: look.coach, 'data-theme': look.theme, style: look.tokens };
  const messages = useGameMessages();
  const setup = setupOf(choice, look, useLocale());
  return (
    <>
      <Title
        title={t('playground.playground')}
        aside={<a href={href('/storybook/')}>{t('places.storybook')}</a>}
      />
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
        <CodePanel setup={setup} />
      </div>
    </>
  );
}
