import '@games/react/styles.css';
import '../site/site.css';
import '../site/veil.css';
import '../site/bar.css';
import '../site/menu.css';
import '../site/forms.css';
import '../site/blocks.css';
import '../daily/daily.css';
import '../site/print.css';
import type { AppProps } from 'next/app';
import localFont from 'next/font/local';
import { Activity, type CSSProperties, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { IntlProvider } from 'use-intl';
import { useCatalogue, type LanguageProps } from '../languages/use-catalogue';
import { followReleasedKeys } from '../progress/migrate-storage';
import { settleLater } from '../progress/settle-later';
import { Crash } from '../site/Crash';
import { Header } from '../site/Header';
import { PageHead } from '../site/PageHead';
import { Ready } from '../site/Ready';
import { StorageNotice } from '../site/StorageNotice';
import { useOffline } from '../site/use-offline';
import { useTypeAnywhere } from '../site/use-type-anywhere';

// See scripts/trim-fonts.js.
const text = localFont({
  src: '../site/fonts/text.woff2',
  weight: '400 700',
  display: 'optional',
});

const headings = localFont({
  src: '../site/fonts/headings.woff2',
  weight: '650',
  display: 'optional',
  adjustFontFallback: 'Times New Roman',
});

// These load only when one of their letters is shown. Next takes nothing but literals here.
const rareText = localFont({
  src: '../site/fonts/text-rare.woff2',
  weight: '400 700',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    {
      prop: 'unicode-range',
      value:
        'U+C0, U+C2-C8, U+CA-CC, U+CE-D0, U+D2, U+D4-D6, U+D8-D9, U+DB, U+DD-E0, U+E2-E8, U+EA-EC, U+EE-F0, U+F2, U+F4-F9, U+FB, U+FD-FF, U+152-153',
    },
  ],
});

const rareHeadings = localFont({
  src: '../site/fonts/headings-rare.woff2',
  weight: '650',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    {
      prop: 'unicode-range',
      value:
        'U+C0, U+C2-C8, U+CA-CC, U+CE-D0, U+D2, U+D4-D6, U+D8-D9, U+DB, U+DD-E0, U+E2-E8, U+EA-EC, U+EE-F0, U+F2, U+F4-F9, U+FB, U+FD-FF, U+152-153',
    },
  ],
});

const fonts = {
  '--text-font': `${rareText.style.fontFamily}, ${text.style.fontFamily}`,
  '--heading-font': `${rareHeadings.style.fontFamily}, ${headings.style.fontFamily}`,
} as CSSProperties;

// As the script loads, which is before any game reads its key.
if (typeof window !== 'undefined') {
  followReleasedKeys();
  settleLater();
}

export default function App({
  Component,
  pageProps,
  router,
}: AppProps<LanguageProps>): ReactElement {
  const { tag, texts } = useCatalogue(pageProps);
  const here = router.pathname.replace('/[language]', '').replace(/\/?$/, '/');
  useTypeAnywhere();
  useOffline();
  return (
    <IntlProvider locale={tag} messages={texts} timeZone="UTC">
      <div className="site" style={fonts}>
        <PageHead path={here} />
        <StorageNotice />
        <Header here={here} />
        <main>
          {/* React hydrates an Activity in short slices, and the rest in one long task. */}
          <Activity>
            <ErrorBoundary FallbackComponent={Crash}>
              <Component {...pageProps} />
            </ErrorBoundary>
            <Ready />
          </Activity>
        </main>
      </div>
    </IntlProvider>
  );
}
