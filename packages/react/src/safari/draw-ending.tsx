import type { ReactNode } from 'react';

/** Sets an ending's verdict apart. Its totals are only spoken, since the figures show them. */
export function drawEnding(message: string, sentences: [string, string, string]): ReactNode {
  if (message !== sentences.join(' ')) return message;
  const [bug, totals, verdict] = sentences;
  return (
    <span className="games-outcome">
      <span>{bug}</span> <span className="games-spoken">{totals}</span> <b>{verdict}</b>
    </span>
  );
}
