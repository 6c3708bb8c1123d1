import type { Species } from '@games/core/bug-buster';
import { messagesOf, type Catalogue } from '../../messages/catalogue';

/** The strings of the field guide, the replay and the verdicts. Their defaults load with them. */
export type GuideMessages = {
  guide: string;
  /** How often a bug ignores its habit, as a percentage. */
  guideNote: (percent: number) => string;
  /** What a bug does when its habit gives it nowhere to go. */
  noHabit: string;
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

type Texts = Omit<GuideMessages, 'guideNote' | 'strayed' | 'evenPick' | 'goodPick' | 'poorPick'> &
  Record<'someRandom' | 'randomHops', (count: number) => string> &
  Record<
    'noneRandom' | 'neverStrayed' | 'evenCatch' | 'evenMiss' | 'goodCatch' | 'goodMiss',
    string
  > &
  Record<'poorCatch' | 'poorMiss', (bestPlace: string, bestPercent: number) => string>;

export type GuideCatalogue = Catalogue<Texts>;

export function toGuideMessages(catalogue: GuideCatalogue, lang: string): GuideMessages {
  const texts = messagesOf<Texts>(catalogue, lang);
  return {
    ...texts,
    guideNote: (percent) => (percent ? texts.someRandom(percent) : texts.noneRandom),
    strayed: (hops) => (hops ? texts.randomHops(hops) : texts.neverStrayed),
    evenPick: (caught) => (caught ? texts.evenCatch : texts.evenMiss),
    goodPick: (caught) => (caught ? texts.goodCatch : texts.goodMiss),
    poorPick: (caught, place, percent) =>
      (caught ? texts.poorCatch : texts.poorMiss)(place, percent),
  };
}
