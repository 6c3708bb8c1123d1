import type { Texts } from '../languages/catalogue';

export type Section = keyof Texts['sections'];
export type Mode = keyof Texts['modes'];

/** The site's one order. A section's link leads to its first mode. */
export const SITE_MAP: Record<Section, Partial<Record<Mode, string>>> = {
  today: { daily: '/daily/', calendar: '/daily/#calendar' },
  mastermind: {
    mastermind: '/mastermind/',
    puzzles: '/puzzles/',
    wordLock: '/mastermind/?alphabet=ABCDEFGHIJKLMNOPQRSTUVWXYZ&length=4&maxTurns=15',
    trickster: '/mastermind/?opponent=trickster',
    friend: '/mastermind/?opponent=friend',
    solver: '/solver/',
    challenge: '/challenge/',
  },
  'bug-buster': {
    bugBuster: '/bug-buster/',
    habits: '/bug-buster/?preset=habits',
    garden: '/garden/',
    safari: '/safari/',
  },
  progress: { stats: '/stats/' },
  developers: { playground: '/playground/', storybook: '/storybook/' },
};

export const SECTIONS = Object.keys(SITE_MAP) as Section[];

export const modesOf = (section: Section): [Mode, string][] =>
  Object.entries(SITE_MAP[section]) as [Mode, string][];

/** The mode that an address is in: the last one on its page whose query it shares. */
export function modeAt(address: string): Mode | undefined {
  const [path, search] = address.split('?');
  const query = new URLSearchParams(search);
  return SECTIONS.flatMap(modesOf).findLast(([, link]) => {
    const [ownPath, ownSearch] = link.split('?');
    const asked = [...new URLSearchParams(ownSearch)];
    return ownPath === path && asked.every(([name, value]) => query.get(name) === value);
  })?.[0];
}
