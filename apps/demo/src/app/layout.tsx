import '@games/react/styles.css';
import '../site/site.css';
import type { Metadata, Viewport } from 'next';
import localFont from 'next/font/local';
import type { ReactElement, ReactNode } from 'react';
import { Footer } from '../site/Footer';
import { Header } from '../site/Header';
import { THEME_SCRIPT } from '../site/theme-script';

const headings = localFont({
  src: '../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2',
  weight: '100 900',
  variable: '--heading-font',
  display: 'optional',
  adjustFontFallback: 'Times New Roman',
});

export const metadata: Metadata = {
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
        <main>{children}</main>
        <Footer />
      </body>
    </html>
  );
}
