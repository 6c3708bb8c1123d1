import { STARS_PREFIX } from './keys';
import { read, useStorageRevision, write } from './storage';
import { levels, MOST_STARS } from '../garden/levels';

const keyOf = (index: number): string => `${STARS_PREFIX}${index + 1}`;

function starsAt(index: number): number {
  const stars = Number(read(keyOf(index)));
  return Number.isInteger(stars) && stars > 0 && stars <= MOST_STARS ? stars : 0;
}

/** The best stars for each level. Undefined until the page has mounted. */
export function useStars(): number[] | undefined {
  return useStorageRevision() === undefined ? undefined : levels.map((_, index) => starsAt(index));
}

export function awardStars(index: number, stars: number): void {
  if (stars <= starsAt(index)) return;
  write(keyOf(index), String(stars));
}
