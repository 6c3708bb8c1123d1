import { Head, Html, Main, NextScript } from 'next/document';
import type { ReactElement } from 'react';
import { href } from '../site/address';
import { THEME_SCRIPT } from '../site/theme-script';

// Social cards need whole addresses.
const socialCard = new URL(
  href('/social-card.png'),
  process.env.SITE_URL ?? 'http://localhost:3000',
);

export default function Document(): ReactElement {
  return (
    <Html lang="en">
      <Head>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
        {/* Next's data follows the content. A paint before it would show half a page, which then shifts. */}
        <link rel="expect" href="#__NEXT_DATA__" blocking="render" />
        <meta name="theme-color" media="(prefers-color-scheme: light)" content="#f6eddb" />
        <meta name="theme-color" media="(prefers-color-scheme: dark)" content="#141b24" />
        <link rel="manifest" href={href('/manifest.webmanifest')} />
        <link rel="icon" href={href('/icon.svg')} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={href('/apple-icon.png')} />
        <meta property="og:site_name" content="games" />
        <meta property="og:type" content="website" />
        <meta property="og:image" content={socialCard.href} />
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
