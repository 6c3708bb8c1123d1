import { shareText } from '@games/core/daily';
import { GAME_NAMES } from '../site/Segments';
import type { DayOutcomes, Outcome } from './outcomes';

type Words = { heading: string; lock: string; url: string };

/** One text for all that is done of a day. */
export function shareDay({ mastermind, lock, bug }: DayOutcomes, words: Words): string {
  const game = (title: string, { result: { view, hintsUsed, help } }: Outcome): string =>
    shareText(view, { title, url: '', hintsUsed, help }).trim();
  return [
    words.heading,
    mastermind && game(GAME_NAMES.mastermind, mastermind),
    lock && game(words.lock, lock),
    bug && game(GAME_NAMES['bug-buster'], bug),
    words.url,
  ]
    .filter(Boolean)
    .join('\n');
}
