import { Head, Html, Main, NextScript, type DocumentProps } from 'next/document';
import type { ReactElement } from 'react';
import { ENGLISH } from '../languages/catalogue';
import type { LanguageProps } from '../languages/use-catalogue';
import { fileAt, publicAddress } from '../site/address';
import { FIRST_PAINT_SCRIPT } from '../site/first-paint';

export default function Document({ __NEXT_DATA__: data }: DocumentProps): ReactElement {
  const { tag, texts } =
    (data.props as { pageProps: LanguageProps }).pageProps.catalogue ?? ENGLISH;
  return (
    <Html lang={tag} dir={texts.language.direction}>
      <Head>
        <script dangerouslySetInnerHTML={{ __html: FIRST_PAINT_SCRIPT }} />
        {/* Next's data follows the content. A paint before it would show half a page, which then shifts. */}
        <link rel="expect" href="#__NEXT_DATA__" blocking="render" />
        <meta name="theme-color" media="(prefers-color-scheme: light)" content="#f6eddb" />
        <meta name="theme-color" media="(prefers-color-scheme: dark)" content="#141b24" />
        <link rel="manifest" href={fileAt('/manifest.webmanifest')} />
        <link rel="icon" href={fileAt('/icon.svg')} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={fileAt('/apple-icon.png')} />
        <meta property="og:site_name" content="games" />
        <meta property="og:type" content="website" />
        <meta property="og:image" content={publicAddress('/social-card.png')} />
        <meta property="og:image:width" content="1200" />
        <meta property="og:image:height" content="630" />
        <meta property="og:image:alt" content="A Mastermind board and a bug in its garden" />
        <meta name="twitter:card" content="summary_large_image" />
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}
