import { useSetting } from '../progress/settings';
import { usePathname } from '../site/address';
import { ENGLISH, type Catalogue } from './catalogue';

export type LanguageProps = {
  catalogue?: Catalogue;
  /** A host has one 404 page for every language, so that page carries them all. */
  catalogues?: Catalogue[];
};

export function useCatalogue({ catalogue, catalogues = [] }: LanguageProps): Catalogue {
  const wanted = [usePathname().split('/')[1], useSetting('language')];
  const found = wanted.flatMap((tag) => catalogues.find((other) => other.tag === tag) ?? []);
  return catalogue ?? found[0] ?? ENGLISH;
}
