import type { Fact } from '@games/core/solver';
import { compileEnglish } from '../compile';
import type { Section, TextsOf, Texts as MessagesOf, Tools, With } from '../table';
import { coachSection, GOOD_SKILL, type CoachMessages } from './coach';

/** One-line facts and verdicts for a host’s own coach. Our panels do not show them, so do not load them. */
export const verdictsTable = {
  factPresent: ['{peg} must be in the password.', 'peg'],
  factAbsent: ['{peg} cannot be in the password.', 'peg'],
  factAt: ['{peg} must be in place {place}.', 'peg #place'],
  factNotAt: ['{peg} cannot be in place {place}.', 'peg #place'],
  /** A function is given the number of hints. */
  reviewSummary: ['Skill {skill} · Luck {luck} · {hints}', '#skill #luck hints'],
  hintCount: ['{count, plural, one {# hint} other {# hints}}', '#count'],
  /** A function is given both counts. */
  narrowed: ['{count, number} → {codes}', '#count codes'],
  verdictWon: 'Cracked it!',
  verdictBest: 'An excellent guess.',
  verdictGood: 'A good guess.',
  verdictWeak: 'There was more to learn here.',
  verdictWasted: 'This one brought the password no closer.',
  leavesFewer: [
    '{code} was stronger: it leaves {codes} on average, to your {count, number}.',
    'code codes #count',
  ],
  finishesSooner: ['{code} was stronger: on average it finishes sooner.', 'code'],
  /** One of the four texts that begin `fact`. A function is given the fact, and then the peg. */
  fact: [null, 'peg'],
  /** One of the five texts that begin `verdict`. A function is also given whether the guess won. */
  verdict: [null, '#skill'],
  /** `leavesFewer` or `finishesSooner`. A function is given the code, and what it and the player’s guess leave on average. */
  stronger: [null, 'code codes #count'],
} as const;

type Texts = TextsOf<typeof verdictsTable>;
type Composed = {
  fact: (fact: Fact, symbol: string) => string;
  reviewSummary: (skill: number, luck: number, hintsUsed: number) => string;
  narrowed: (before: number, after: number) => string;
  verdict: (skill: number, won: boolean) => string;
  stronger: (guess: string, itsExpected: number, yourExpected: number) => string;
};

export type VerdictMessages = With<Texts, Composed>;

export function composeVerdicts(texts: Texts, { codes }: Pick<CoachMessages, 'codes'>): Composed {
  return {
    fact(fact, symbol) {
      if (texts.fact) return texts.fact(symbol);
      if ('place' in fact)
        return (fact.kind === 'at' ? texts.factAt : texts.factNotAt)(symbol, fact.place);
      return (fact.kind === 'present' ? texts.factPresent : texts.factAbsent)(symbol);
    },
    reviewSummary: (skill, luck, hints) => texts.reviewSummary(skill, luck, texts.hintCount(hints)),
    narrowed: (before, after) => texts.narrowed(before, codes(after)),
    verdict(skill, won) {
      if (texts.verdict) return texts.verdict(skill);
      if (won) return texts.verdictWon;
      if (skill >= GOOD_SKILL) return skill === 100 ? texts.verdictBest : texts.verdictGood;
      return skill > 0 ? texts.verdictWeak : texts.verdictWasted;
    },
    stronger(guess, its, yours) {
      if (texts.stronger) return texts.stronger(guess, codes(its), yours);
      return its >= 1 && yours - its >= 0.1
        ? texts.leavesFewer(guess, codes(its), yours)
        : texts.finishesSooner(guess);
    },
  };
}

export const verdictsSection: Section<VerdictMessages> = {
  english: compileEnglish(verdictsTable),
  compose: (texts: Texts, _: Tools, messagesOf: MessagesOf) =>
    composeVerdicts(texts, messagesOf(coachSection)),
};
