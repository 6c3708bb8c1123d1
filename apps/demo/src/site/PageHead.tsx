import Head from 'next/head';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { ENGLISH, LANGUAGES, prefixOf, type Texts } from '../languages/catalogue';
import { publicAddress } from './address';

export function PageHead({ path }: { path: string }): ReactElement {
  const t = useTranslations();
  const name = path.replaceAll('/', '') || 'home';
  const page = name in ENGLISH.texts.pages ? (name as keyof Texts['pages']) : '404';
  const title = `${t(`pages.${page}.title`)} · games`;
  const description = t(`pages.${page}.description`);
  const alternates = page === '404' ? [] : [...Object.keys(LANGUAGES), 'x-default'];
  return (
    <Head>
      <title>{title}</title>
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="description" content={description} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      {alternates.map((tag) => (
        <link
          key={tag}
          rel="alternate"
          hrefLang={tag}
          href={publicAddress(prefixOf(tag in LANGUAGES ? tag : ENGLISH.tag) + path)}
        />
      ))}
    </Head>
  );
}
