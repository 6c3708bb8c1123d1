import type { ComponentType, ReactElement } from 'react';
import { IntlProvider } from 'use-intl';
import english from './catalogues/en.json';

/** For an English page that says more than the shared sections hold. */
export function withAllEnglish(Page: ComponentType): ComponentType {
  return function EnglishPage(): ReactElement {
    return (
      <IntlProvider locale="en" messages={english}>
        <Page />
      </IntlProvider>
    );
  };
}
