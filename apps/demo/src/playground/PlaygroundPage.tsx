import { BugBuster, Mastermind } from '@games/react';
import { useState, type ReactElement } from 'react';
import { useGameChoice } from '../rules/use-game-choice';
import { href } from '../site/address';
import { useGameMessages, useLanguage, useTranslate } from '../site/language';
import { ShareButton } from '../site/ShareButton';
import { Snippet } from '../site/Snippet';
import { LookPicker } from './LookPicker';
import { snippetFor, type Look } from './snippet';

export function PlaygroundPage(): ReactElement {
  const t = useTranslate();
  const [choice, controls] = useGameChoice();
  const [look, setLook] = useState<Look>({ coach: false, tokens: {} });
  const shared = { coach: look.coach, 'data-theme': look.theme, style: look.tokens };
  const messages = useGameMessages();
  const code = snippetFor(choice, look, useLanguage() === 'es');
  return (
    <>
      <div className="title wide">
        <h1>{t('Playground', 'Taller')}</h1>
        <a href={href('/storybook/')}>
          {t('Every prop, in Storybook', 'Todas las props, en Storybook')}
        </a>
      </div>
      <div className="columns playground">
        <section className="panel" aria-label={t('Options', 'Opciones')}>
          {controls}
          <hr />
          <LookPicker look={look} onChange={setLook} />
        </section>
        {choice.game === 'mastermind' ? (
          <Mastermind {...shared} rules={choice.mastermind.rules} messages={messages.mastermind} />
        ) : (
          <BugBuster {...shared} rules={choice.bugBuster.rules} messages={messages.bugBuster} />
        )}
        <section className="panel" aria-label={t('Code', 'Código')}>
          <Snippet code={code} />
          <ShareButton label={t('Copy code', 'Copiar código')} text={code} copyOnly />
        </section>
      </div>
    </>
  );
}
