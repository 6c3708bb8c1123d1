import type { ReactElement } from 'react';
import { useMessages, useTranslations } from 'use-intl';
import type { Texts } from '../languages/catalogue';

export function HowToPlay({ game }: { game: keyof Texts['howToPlay'] }): ReactElement {
  const t = useTranslations();
  return (
    <section className="panel spaced" id="rules">
      <h2>{t('play.howToPlay')}</h2>
      <ol>
        {Object.values<string>(useMessages().howToPlay[game]).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </section>
  );
}
