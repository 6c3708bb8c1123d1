import type { ReactElement } from 'react';
import { saveAt } from '../progress/games';
import type { Finish } from '../progress/results';
import type { Link } from '../site/shared-link';
import { seedOf } from './bug-seed';
import { gameLink, tricksterLink, type Played } from './game-link';
import { ShareResult } from './ShareResult';

type Props = {
  title: string;
  kind: 'mastermind' | 'trickster' | 'bug-buster' | 'safari';
  game: Finish;
  /** The address's seed, which deals only the first game. */
  seed?: string;
  storageKey?: string;
};

function linkOf({ kind, game: { view }, seed, storageKey = '' }: Props): Link {
  if (kind === 'trickster') return tricksterLink(view.rules);
  const played = { game: kind, view } as Played;
  const hasBugs = played.game === 'bug-buster' || played.game === 'safari';
  return gameLink(played, hasBugs ? seedOf(played.view, saveAt(storageKey), seed) : seed);
}

/** Shares a game that can be played again, with a link to the deal that is on show. */
export function ShareDeal(props: Props): ReactElement {
  return <ShareResult title={props.title} game={props.game} link={() => linkOf(props)} />;
}
