import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { BASE_PATH } from '../site/address';
import { Segments } from '../site/Segments';
import { ShareButton } from '../site/ShareButton';
import { Snippet } from '../site/Snippet';
import { iframeSnippet, scriptSnippet } from './html-snippets';
import { reactSnippet } from './react-snippet';
import type { Setup } from './setup';

const site = (): string => location.origin + BASE_PATH;

const WRITERS = {
  react: reactSnippet,
  script: (setup: Setup) => scriptSnippet(setup, site()),
  iframe: (setup: Setup) => iframeSnippet(setup, site()),
};

export function CodePanel({ setup }: { setup: Setup }): ReactElement {
  const t = useTranslations('playground');
  const [kind, setKind] = useState<keyof typeof WRITERS>('react');
  const code = WRITERS[kind](setup);
  return (
    <section className="panel" aria-label={t('code')}>
      <Segments
        label={t('kindOfCode')}
        options={{ react: t('react'), script: t('scriptTag'), iframe: t('iframe') }}
        value={kind}
        onChange={setKind}
      />
      <Snippet code={code} />
      <ShareButton label={t('copyCode')} text={code} copyOnly />
    </section>
  );
}
