import type * as bugBuster from '../bug-buster';
import type * as mastermind from '../mastermind';

type View = mastermind.View | bugBuster.View;

function emojiRows(view: View): string[] {
  if ('bug' in view) {
    return [
      view.history.map(({ caught }) => (caught ? '💥' : '🍃')).join('') +
        (view.status === 'lost' ? '🐞' : ''),
    ];
  }
  return view.history.map(
    ({ exact, misplaced }) =>
      '🟢'.repeat(exact) +
      '🟡'.repeat(misplaced) +
      '⚫'.repeat(view.rules.length - exact - misplaced),
  );
}

/** A result to post. It holds counts only: no guess, cell or species, so it spoils nothing. */
export function shareText(
  view: View,
  { title, url, hintsUsed = 0 }: { title: string; url: string; hintsUsed?: number },
): string {
  const turns = `${view.status === 'won' ? view.history.length : 'X'}/${view.rules.maxTurns}`;
  const heading = [title, turns, view.gaveUp && '🏳️', hintsUsed && `💡${hintsUsed}`];
  return [heading.filter(Boolean).join(' '), ...emojiRows(view), url].join('\n');
}
