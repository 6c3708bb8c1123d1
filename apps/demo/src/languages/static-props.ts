// Exports a page in every language but English, whose pages have no prefix.
import type { GetStaticPaths, GetStaticPropsContext } from 'next';
import { PREFIXED_LANGUAGES } from './catalogue';
import { readCatalogue } from './read-catalogue';
import type { TranslatedProps } from './translated';

export const getStaticPaths: GetStaticPaths = () => ({
  paths: PREFIXED_LANGUAGES.map((language) => ({ params: { language } })),
  fallback: false,
});

export async function getStaticProps({
  params,
}: GetStaticPropsContext): Promise<{ props: TranslatedProps }> {
  return { props: { catalogue: await readCatalogue(params?.language as string) } };
}
