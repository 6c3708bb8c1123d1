import type { ReactElement } from 'react';

export function Snippet({ code }: { code: string }): ReactElement {
  return (
    <pre className="snippet" translate="no">
      <code>{code}</code>
    </pre>
  );
}
