// Every game counts its help with this. In game.ts, it would bring Mastermind's rules to the garden.
import type { View } from './game';

export function wrongAnswersIn({ status, attempts = [] }: Partial<View>): number {
  return Math.max(0, attempts.length - (status === 'won' ? 1 : 0));
}
