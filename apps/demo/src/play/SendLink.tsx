import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { choose } from '../rules/choice';
import { mastermindKind } from '../rules/kinds';
import { useHref, useQuery } from '../site/address';

/** Leads to the maker of challenges, with this page's rules. */
export function SendLink({ className }: { className: string }): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const { preset, changes } = choose(mastermindKind, Object.fromEntries(useQuery()));
  const search = new URLSearchParams({ preset, ...changes }).toString();
  return (
    <a className={className} href={href(`/challenge/?${search}`)}>
      {t('play.sendLink')}
    </a>
  );
}
