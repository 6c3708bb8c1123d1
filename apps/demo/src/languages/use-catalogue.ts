import { useSyncExternalStore } from 'react';
import { readSetting } from '../progress/settings';
import { languageInAddress } from '../site/address';
import { ENGLISH, type Catalogue } from './catalogue';

export type LanguageProps = {
  catalogue?: Catalogue;
  /** A host has one 404 page for every language, so that page carries them all. */
  catalogues?: Catalogue[];
};

const never = (): (() => void) => () => undefined;

/** Only the 404 page changes its catalogue after mount. A render of the app then would hydrate all of it at once. */
export function useCatalogue({ catalogue = ENGLISH, catalogues = [] }: LanguageProps): Catalogue {
  function choose(): Catalogue {
    const wanted = languageInAddress() ?? readSetting('language');
    return catalogues.find(({ tag }) => tag === wanted) ?? catalogue;
  }
  return useSyncExternalStore(never, choose, () => catalogue);
}
