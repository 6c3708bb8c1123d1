import type * as bugBuster from '../bug-buster';
import type * as mastermind from '../mastermind';
import type { Help } from '../progress/marks';
import type { View as LockView } from '../puzzle/game';
import { wrongAnswersIn } from '../puzzle/wrong-answers';
import type * as safari from '../safari';
import { BUG_WORTH } from '../safari/rules';
import { bugsMet } from '../safari/view';

type View = mastermind.View | bugBuster.View | safari.View | LockView;

/** More wrong answers than this are given as a number. */
const MOST_CROSSES = 8;

function lockRow(view: LockView): string {
  const wrong = wrongAnswersIn(view);
  const crosses = wrong > MOST_CROSSES ? `❌×${wrong} ` : '❌'.repeat(wrong);
  return (crosses + (view.status === 'won' ? '✅' : '')).trim();
}

function safariRow({ caught, points }: safari.Encounter): string {
  return `${caught ? '💥' : '🐞'} ${points}`;
}

function tally(view: View): string {
  if ('attempts' in view) return view.status === 'won' ? '🔓' : '🔒';
  if ('bugs' in view) return `${view.score}/${view.rules.bugs * BUG_WORTH}`;
  return `${view.status === 'won' ? view.history.length : 'X'}/${view.rules.maxTurns}`;
}

function emojiRows(view: View): string[] {
  if ('attempts' in view) return view.attempts.length ? [lockRow(view)] : [];
  if ('bugs' in view) return bugsMet(view).map(safariRow);
  if ('bug' in view) {
    return [
      view.history.map(({ caught }) => (caught ? '💥' : '🍃')).join('') +
        (view.status === 'lost' ? '🐞' : ''),
    ];
  }
  // Each mark has its own shape, so a row can be read without colour.
  return view.history.map(
    ({ exact, misplaced }) =>
      '🟢'.repeat(exact) +
      '🔶'.repeat(misplaced) +
      '⬛'.repeat(view.rules.length - exact - misplaced),
  );
}

/** A result to post. It holds counts only: no guess, cell or species, so it spoils nothing. */
export function shareText(
  view: View,
  {
    title,
    url,
    hintsUsed = 0,
    help,
  }: { title: string; url: string; hintsUsed?: number; help?: Help },
): string {
  const { hints, undos } = help ?? { hints: hintsUsed, undos: 0 };
  const heading = [
    title,
    tally(view),
    view.gaveUp && '🏳️',
    hints && `💡${hints}`,
    undos && `↩️${undos}`,
  ];
  return [heading.filter(Boolean).join(' '), ...emojiRows(view), url].join('\n');
}
