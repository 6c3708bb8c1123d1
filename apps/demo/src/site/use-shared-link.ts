import { useTranslations } from 'use-intl';
import { useHref } from './address';
import { addressToShare, type Link } from './shared-link';

/**
 * A link's whole address, in the page's language, after a few words if it leads to another game.
 * It takes nothing from the address bar's query.
 */
export function useSharedLink(): (link: Link) => string {
  const t = useTranslations();
  const href = useHref();
  return (link) => {
    const address = location.origin + href(addressToShare(link));
    return link.isAnotherGame ? `${t('site.anotherGame')} ${address}` : address;
  };
}
