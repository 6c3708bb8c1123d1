import { expect, test } from 'vitest';
import { keysToGiveWay, MOST_KEPT_GAMES } from './room';
import { writeRound } from './round';
import { game, rules, SECRET } from './testing/texts';

const shelfOf = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`game-${index}`, text]));
const [blank, inPlay, finished] = [game(), game(['12345']), game([SECRET])];

test('nothing gives way while there is room, or to a game that is there already', () => {
  expect(keysToGiveWay(shelfOf(MOST_KEPT_GAMES - 1, blank), 'new')).toEqual([]);
  expect(keysToGiveWay(shelfOf(MOST_KEPT_GAMES, blank), 'game-3')).toEqual([]);
});

test('a blank game gives way first, and then a finished one', () => {
  const shelf = { inPlay, ...shelfOf(MOST_KEPT_GAMES - 1, finished), blank };
  expect(keysToGiveWay(shelf, 'new')).toEqual(['blank', 'game-0']);
});

test('a game in play, a password that is set and a newer version’s game all stay', () => {
  const shelf = {
    ...shelfOf(MOST_KEPT_GAMES, inPlay),
    newer: '{"version":2}',
    set: blank,
    'set:secret': writeRound({ round: 1, lock: { rules, secret: [8, 9, 7, 3, 4] } }),
    over: finished,
    'over:secret': '1',
  };
  expect(keysToGiveWay(shelf, 'new')).toEqual(['over', 'over:secret']);
});
