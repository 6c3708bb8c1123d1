import '@games/react/styles.css';
import '../site/site.css';
import '../site/header.css';
import '../site/forms.css';
import '../site/blocks.css';
import type { Metadata, Viewport } from 'next';
import localFont from 'next/font/local';
import type { ReactElement, ReactNode } from 'react';
import { Footer } from '../site/Footer';
import { Header } from '../site/Header';
import { StorageNotice } from '../site/StorageNotice';
import { THEME_SCRIPT } from '../site/theme-script';

const headings = localFont({
  src: '../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2',
  weight: '100 900',
  variable: '--heading-font',
  display: 'optional',
  adjustFontFallback: 'Times New Roman',
});

export const metadata: Metadata = {
  // Social cards need whole addresses.
  metadataBase: new URL(process.env.SITE_URL ?? 'http://localhost:3000'),
  openGraph: {
    siteName: 'games',
    type: 'website',
    images: {
      url: `${process.env.BASE_PATH}/social-card.png`,
      width: 1200,
      height: 630,
      alt: 'A Mastermind board and a bug in its garden',
    },
  },
  twitter: { card: 'summary_large_image' },
  title: { default: 'games: Mastermind and Bug Buster', template: '%s · games' },
  description:
    'Crack a password and outguess a bug. Two small games, with no account and no tracking.',
};

export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#f6eddb' },
    { media: '(prefers-color-scheme: dark)', color: '#141b24' },
  ],
};

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    // The theme script sets data-theme before React arrives.
    <html lang="en" className={headings.variable} suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>
        <Header />
        <main>
          <StorageNotice />
          {children}
        </main>
        <Footer />
      </body>
    </html>
  );
}
