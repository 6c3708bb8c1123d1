import type { Turn } from '@games/core/mastermind';
import type { Review, ReviewedTurn } from '@games/core/solver';
import type { MastermindGame } from '../use-mastermind';
import type { CoachMessages } from './messages';

/** The turn, from 1, that mattered most: the weakest guess, or if none was weak the one that ruled out most. */
export function keyTurn({ turns }: Review): number {
  const weakest = Math.min(...turns.map(({ skill }) => skill));
  if (weakest < 100) return turns.findIndex(({ skill }) => skill === weakest) + 1;
  const drops = turns.map(({ before, after }) => before / after);
  return drops.indexOf(Math.max(...drops)) + 1;
}

const rounded = (average: number): number => (average < 20 ? average : Math.round(average));

/** What there is to say of one turn. Every mark under 100 gets its reason. */
export function reportOn(
  number: number,
  review: Review,
  game: MastermindGame,
  messages: CoachMessages,
): string[] {
  const { history, status, rules, gaveUp } = game.view;
  const { guess, before, after, expected, skill, stronger, ruledOutBy, codes, estimated } = review
    .turns[number - 1] as ReviewedTurn;
  const isLast = number === history.length;
  const won = status === 'won' && isLast;
  const firstPlayed = history.findIndex((turn) => turn.guess.join() === guess.join()) + 1;

  function whyWeaker(): string | undefined {
    if (!stronger) return undefined;
    const better = game.spell(stronger.guess);
    if (before === 1) return messages.onlyCodeLeft(better);
    if (number === rules.maxTurns) return messages.lastTurn(better);
    return messages.stronger(better, rounded(stronger.expected), rounded(expected));
  }

  function brokenClue(): string | undefined {
    if (!ruledOutBy || firstPlayed < number) return undefined;
    const clue = history[ruledOutBy - 1] as Turn;
    return messages.couldNotWin(ruledOutBy, game.spell(clue.guess), game.describeClue(clue));
  }

  const sentences = [
    firstPlayed < number ? messages.repeatOf(firstPlayed) : messages.verdict(skill, won),
    whyWeaker(),
    (estimated || stronger?.estimated) && messages.estimated,
    brokenClue(),
    codes && codes.length > 1 && messages.stillPossible(codes.map(game.spell)),
    review.certainAfter === number && !won && messages.becameCertain,
    gaveUp && isLast && messages.gaveUpWith(after),
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
