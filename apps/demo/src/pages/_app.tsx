import '@games/react/styles.css';
import '../site/site.css';
import '../site/header.css';
import '../site/forms.css';
import '../site/blocks.css';
import '../daily/daily.css';
import '../home/home.css';
import '../play/play.css';
import '../garden/garden.css';
import '../puzzles/puzzles.css';
import '../stats/stats.css';
import type { AppProps } from 'next/app';
import localFont from 'next/font/local';
import { Activity, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { IntlProvider } from 'use-intl';
import { useCatalogue, type LanguageProps } from '../languages/use-catalogue';
import { followReleasedKeys } from '../progress/migrate-storage';
import { Crash } from '../site/Crash';
import { Footer } from '../site/Footer';
import { Header } from '../site/Header';
import { PageHead } from '../site/PageHead';
import { Ready } from '../site/Ready';
import { StorageNotice } from '../site/StorageNotice';
import { useTypeAnywhere } from '../site/use-type-anywhere';

const headings = localFont({
  src: '../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2',
  weight: '100 900',
  variable: '--heading-font',
  display: 'optional',
  adjustFontFallback: 'Times New Roman',
});

// As the script loads, which is before any game reads its key.
if (typeof window !== 'undefined') followReleasedKeys();

export default function App({
  Component,
  pageProps,
  router,
}: AppProps<LanguageProps>): ReactElement {
  const { tag, texts } = useCatalogue(pageProps);
  const here = router.pathname.replace('/[language]', '').replace(/\/?$/, '/');
  useTypeAnywhere();
  return (
    <IntlProvider locale={tag} messages={texts} timeZone="UTC">
      <div className={headings.variable}>
        <PageHead path={here} />
        <Header here={here} />
        <main>
          <StorageNotice />
          {/* React hydrates an Activity in short slices, and the rest in one long task. */}
          <Activity>
            <ErrorBoundary FallbackComponent={Crash}>
              <Component {...pageProps} />
            </ErrorBoundary>
            <Ready />
          </Activity>
        </main>
        <Footer />
      </div>
    </IntlProvider>
  );
}
