import { shareText } from '@games/core/daily';
import type { ReactElement } from 'react';
import type { Finish } from '../progress/results';
import { ShareTool } from '../site/ShareButton';

/** For an `ending`. The link is this page's address, which holds its rules and any seed. */
export function ShareResult({ title, game }: { title: string; game: Finish }): ReactElement {
  const { view, hintsUsed, help } = game;
  const url = new URL(location.href);
  if (url.searchParams.has('other')) url.searchParams.delete('other');
  return <ShareTool text={shareText(view, { title, url: url.href, hintsUsed, help })} />;
}
