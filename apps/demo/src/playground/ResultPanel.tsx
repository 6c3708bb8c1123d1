import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { BASE_PATH } from '../site/address';
import { Segments } from '../site/Segments';
import { ShareButton } from '../site/ShareButton';
import { Snippet } from '../site/Snippet';
import { iframeSnippet, playLink, scriptSnippet } from './html-snippets';
import { reactSnippet } from './react-snippet';
import type { Setup } from './setup';

const WRITERS = {
  link: playLink,
  script: scriptSnippet,
  iframe: iframeSnippet,
  react: reactSnippet,
};

type Kind = keyof typeof WRITERS;

/** `origin` is unknown until the page has mounted. With no `setup`, the form has a problem. */
type Props = { setup?: Setup; title: string; origin?: string };

export function ResultPanel({ setup, title, origin = '' }: Props): ReactElement {
  const t = useTranslations('playground');
  const [kind, setKind] = useState<Kind>('link');
  const text = setup && WRITERS[kind](setup, origin + BASE_PATH, title);
  return (
    <section className="panel no-print" aria-label={t('code')}>
      <Segments
        label={t('kindOfCode')}
        options={{
          link: t('link'),
          script: t('scriptTag'),
          iframe: t('iframe'),
          react: t('react'),
        }}
        value={kind}
        onChange={setKind}
      />
      {text ? (
        <>
          <Snippet code={text} />
          <ShareButton label={t(kind === 'link' ? 'copyLink' : 'copyCode')} text={text} copyOnly>
            {kind === 'link' && (
              <a className="button" href={text} target="_blank" rel="noreferrer">
                {t('playIt')}
              </a>
            )}
            {setup.game === 'puzzle' && (
              <button type="button" className="button" onClick={() => print()}>
                {t('print')}
              </button>
            )}
          </ShareButton>
          {'scrambled' in setup.props && <p className="muted">{t('onlyScrambled')}</p>}
        </>
      ) : (
        <p className="problem">{t('mendFirst')}</p>
      )}
    </section>
  );
}
