import { compileEnglish } from '../compile';
import type { Section, TextsOf, With } from '../table';

/** The field guide, the replay and the verdicts on picks. */
export const guideTable = {
  guide: 'Field guide',
  someRandom: ["About {percent}% of any {bugName}'s hops are random.", '#percent'],
  noneRandom: 'These {bugPlural} always follow their habit.',
  /** What a bug does when its habit gives it nowhere to go. */
  noHabit:
    'A habit that needs an earlier hop, or is walled in, leaves the {bugName} free to hop anywhere. Any {bugName} eats a crumb that it lands on, and another drops.',
  /** Each species’ `name` and `habit`. */
  species: {
    bouncer: { name: 'Bouncer', habit: 'Goes straight on, and bounces off a wall as a ball does.' },
    circler: {
      name: 'Circler',
      habit: 'Turns right at every hop. If a wall is there, it turns back.',
    },
    zigzagger: {
      name: 'Zigzagger',
      habit:
        'Turns the opposite way to its last turn, or the same way if a wall is there. Its first turn is either.',
    },
    edger: { name: 'Edger', habit: 'Makes for the nearest wall, and follows it clockwise.' },
    muncher: { name: 'Muncher', habit: 'Heads for the crumb, diagonally until it is in line.' },
    pacer: { name: 'Pacer', habit: 'Always hops back to where it just was.' },
  },
  itWas: ['It was the {species}.', 'species'],
  randomHops: [
    '{count, plural, one {It made # random hop, drawn dotted.} other {It made # random hops, drawn dotted.}}',
    '#count',
  ],
  neverStrayed: 'It never broke its habit.',
  replay: 'Watch again',
  showOdds: 'Show odds',
  picks: 'Your picks',
  pickChance: ['Pick {pick}: {percent}%.', '#pick #percent'],
  evenCatch: 'Every cell was as likely, and luck was with you.',
  evenMiss: 'Every cell was as likely, and luck was against you.',
  goodCatch: 'Well read!',
  goodMiss: 'A good pick, but unlucky.',
  poorCatch: ['Lucky! The likeliest was {cell}, at {percent}%.', 'cell #percent'],
  poorMiss: ['A long shot. The likeliest was {cell}, at {percent}%.', 'cell #percent'],

  /** `someRandom` or `noneRandom`. */
  guideNote: [null, '#percent'],
  /** `randomHops` or `neverStrayed`. */
  strayed: [null, '#count'],
  /** `evenCatch` or `evenMiss`. A function is given whether the bug was caught. */
  evenPick: [null, ''],
  /** `goodCatch` or `goodMiss`. A function is given whether the bug was caught. */
  goodPick: [null, ''],
  /** `poorCatch` or `poorMiss`. A function is first given whether the bug was caught. */
  poorPick: [null, 'cell #percent'],
} as const;

type Texts = TextsOf<typeof guideTable>;
type Composed = {
  guideNote: (percent: number) => string;
  strayed: (hops: number) => string;
  evenPick: (caught: boolean) => string;
  goodPick: (caught: boolean) => string;
  poorPick: (caught: boolean, bestPlace: string, bestPercent: number) => string;
};

export type GuideMessages = With<Texts, Composed>;

export function composeGuide(texts: Texts): Composed {
  return {
    guideNote: (percent) =>
      texts.guideNote?.(percent) ?? (percent ? texts.someRandom(percent) : texts.noneRandom),
    strayed: (hops) =>
      texts.strayed?.(hops) ?? (hops ? texts.randomHops(hops) : texts.neverStrayed),
    evenPick: (caught) => texts.evenPick?.() ?? (caught ? texts.evenCatch : texts.evenMiss),
    goodPick: (caught) => texts.goodPick?.() ?? (caught ? texts.goodCatch : texts.goodMiss),
    poorPick: (caught, place, percent) =>
      (texts.poorPick ?? (caught ? texts.poorCatch : texts.poorMiss))(place, percent),
  };
}

export const guideSection: Section<GuideMessages> = {
  english: compileEnglish(guideTable),
  compose: composeGuide,
};
