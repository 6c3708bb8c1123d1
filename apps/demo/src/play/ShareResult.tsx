import { shareText } from '@games/core/daily';
import type { ReactElement } from 'react';
import type { Finish } from '../progress/results';
import { ShareTool } from '../site/ShareButton';
import type { Link } from '../site/shared-link';
import { useSharedLink } from '../site/use-shared-link';

/** `link` is asked at the press, since the last move is saved after it is drawn. */
type Props = { title: string; game: Finish; link: () => Link };

/** For an `ending`. */
export function ShareResult({ title, game, link }: Props): ReactElement {
  const addressOf = useSharedLink();
  const { view, hintsUsed, help } = game;
  const write = (): string => shareText(view, { title, url: addressOf(link()), hintsUsed, help });
  return <ShareTool write={write} />;
}
