import { useHref } from './address';
import { addressToShare, type Link } from './shared-link';

/** A link's whole address, in the page's language. It takes nothing from the address bar's query. */
export function useSharedLink(): (link: Link) => string {
  const href = useHref();
  return (link) => location.origin + href(addressToShare(link));
}
