import type { Species } from '@games/core/bug-buster';
import { plural } from '../../shared/messages';

/** The strings of the field guide, the replay and the verdicts. Their defaults load with them. */
export type GuideMessages = {
  guide: string;
  /** How often a bug ignores its habit, as a percentage. */
  guideNote: (percent: number) => string;
  species: Record<Species, { name: string; habit: string }>;
  itWas: (name: string) => string;
  strayed: (hops: number) => string;
  replay: string;
  showOdds: string;
  picks: string;
  pickChance: (turn: number, percent: number) => string;
  evenPick: (caught: boolean) => string;
  goodPick: (caught: boolean) => string;
  poorPick: (caught: boolean, bestPlace: string, bestPercent: number) => string;
};

export const english: GuideMessages = {
  guide: 'Field guide',
  guideNote: (percent) =>
    percent
      ? `About ${percent}% of any bug's hops are random.`
      : 'These bugs always follow their habit.',
  species: {
    bouncer: { name: 'Bouncer', habit: 'Goes straight on, and bounces off the walls.' },
    circler: { name: 'Circler', habit: 'Turns right at every hop, so it goes round and round.' },
    zigzagger: {
      name: 'Zigzagger',
      habit: 'Turns left, then right, then left, unless a wall is in the way.',
    },
    edger: { name: 'Edger', habit: 'Makes for the nearest wall, and follows it clockwise.' },
    muncher: { name: 'Muncher', habit: 'Heads for the crumb, diagonally until it is in line.' },
    pacer: { name: 'Pacer', habit: 'Always hops back to where it just was.' },
  },
  itWas: (name) => `It was the ${name}.`,
  strayed: (hops) =>
    hops
      ? `It made ${plural('en', hops, 'random hop', 'random hops')}, drawn dotted.`
      : 'It never broke its habit.',
  replay: 'Watch again',
  showOdds: 'Show odds',
  picks: 'Your picks',
  pickChance: (turn, percent) => `Pick ${turn}: ${percent}%.`,
  evenPick: (caught) =>
    `Every cell was as likely, and luck was ${caught ? 'with' : 'against'} you.`,
  goodPick: (caught) => (caught ? 'Well read!' : 'A good pick, but unlucky.'),
  poorPick: (caught, place, percent) =>
    `${caught ? 'Lucky!' : 'A long shot.'} The likeliest was ${place}, at ${percent}%.`,
};
