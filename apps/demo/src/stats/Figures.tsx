import type { ReactElement } from 'react';
import { useLocale } from 'use-intl';

export function Figures({ figures }: { figures: Record<string, string | number> }): ReactElement {
  const language = useLocale();
  return (
    <dl className="panel figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value.toLocaleString(language)}</dd>
        </div>
      ))}
    </dl>
  );
}
