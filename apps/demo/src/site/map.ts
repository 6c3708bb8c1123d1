import type { Texts } from '../languages/catalogue';

export type Place = keyof Texts['places'];
export type Door = keyof Texts['doors'];

/** The seven ways to play, in the site's one order. Every other is a choice within one of them. */
export const DOORS = {
  mastermind: {
    play: '/mastermind/',
    locks: '/puzzles/',
    friend: '/mastermind/?opponent=friend',
    solver: '/solver/',
  },
  'bug-buster': { classic: '/bug-buster/', garden: '/garden/', safari: '/safari/' },
} satisfies Record<string, Partial<Record<Door, string>>>;

export const GAMES = Object.keys(DOORS) as (keyof typeof DOORS)[];

/** The pages that belong to neither game. */
export const PLACES: Record<Place, string> = {
  home: '/',
  daily: '/daily/',
  calendar: '/daily/#calendar',
  stats: '/stats/',
  playground: '/playground/',
  storybook: '/storybook/',
};

export const doorsOf = (game: keyof typeof DOORS): [Door, string][] =>
  Object.entries(DOORS[game]) as [Door, string][];

/** The door that an address is behind: the last one on its page whose query it shares. */
export function doorAt(address: string): Door | undefined {
  const [path, search] = address.split('?');
  if (path === '/challenge/') return 'friend';
  const query = new URLSearchParams(search);
  return GAMES.flatMap(doorsOf).findLast(([, link]) => {
    const [ownPath, ownSearch] = link.split('?');
    const asked = [...new URLSearchParams(ownSearch)];
    return ownPath === path && asked.every(([name, value]) => query.get(name) === value);
  })?.[0];
}
