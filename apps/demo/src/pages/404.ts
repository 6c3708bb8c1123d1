import type { GetStaticProps } from 'next';
import { PREFIXED_LANGUAGES } from '../languages/catalogue';
import { readCatalogue } from '../languages/read-catalogue';
import type { LanguageProps } from '../languages/use-catalogue';

export { NotFound as default } from '../site/NotFound';

export const getStaticProps: GetStaticProps<LanguageProps> = async () => {
  const all = await Promise.all(PREFIXED_LANGUAGES.map(readCatalogue));
  return { props: { catalogues: all.map(({ tag, texts }) => ({ tag, texts })) } };
};
