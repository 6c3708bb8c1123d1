import { needsCounting, partsOf } from '@games/core/internal';
import type { Turn } from '@games/core/mastermind';
import type { HintMove, Step } from '@games/core/solver';
import { say, type Terms } from '../catalogue';
import { MARKS, tellFacts } from './facts';
import { tellClash, tellCounting, tellPattern } from './patterns';
import type { NameOf, ReasonKey, Speaker } from './speaker';

export type ReasonMessages = {
  /** A step of `explain` in words: what it proves, and why. `nameOf` gives a symbol as it is shown. */
  step: (
    step: Step,
    history: readonly Turn[],
    nameOf: (symbol: number) => string,
  ) => { fact: string; reason: string };
};

/** A heading, one sentence, and the earlier facts that the move needs, if the board cannot show them. */
type MoveWords = { title: string; text: string; recalls?: string };

export type MoveMessages = {
  /** One move of a hint in words. */
  move: (move: HintMove, history: readonly Turn[], nameOf: NameOf) => MoveWords;
};

const SUPPOSING = {
  present: ['supposeOut', MARKS.absent],
  absent: ['supposeIn', MARKS.present],
  at: ['supposeNotAt', MARKS['not-at']],
  'not-at': ['supposeAt', MARKS.at],
} as const;

function whatIf({ proves: [fact] }: Step, { say, nameOf }: Speaker): string {
  if (!fact) return '';
  const [key, mark] = SUPPOSING[fact.kind];
  return say(key, {
    peg: nameOf(fact.symbol, { mark, supposed: true }),
    place: 'place' in fact ? fact.place : 0,
  });
}

const factOf = (step: Step, speaker: Speaker, supposed?: boolean): string =>
  tellFacts(step.proves, { ...speaker, step, supposed });

const linkOf = (link: Step, speaker: Speaker): string =>
  speaker.say('then', { fact: factOf(link, speaker, true) });

function reasonOf(step: Step, speaker: Speaker): string {
  const { reason } = step;
  if (reason.pattern !== 'suppose') {
    const counting = needsCounting(step) ? Object.values(tellCounting(step, speaker)) : [];
    const parts = partsOf(step).map((proves) => tellPattern(reason, { ...step, proves }, speaker));
    return [...counting, ...parts].join(' ');
  }
  if (!reason.chain || !reason.clash) return speaker.say('tooLong');
  const links = reason.chain.flatMap((link) => [linkOf(link, speaker), reasonOf(link, speaker)]);
  return [whatIf(step, speaker), ...links, tellClash(reason.clash, step, speaker)].join(' ');
}

function recallsOf({ recalls }: HintMove, speaker: Speaker): string | undefined {
  const lines = ([undefined, true] as const).flatMap((supposed) => {
    const facts = recalls.filter((recall) => recall.supposed === supposed).map(({ fact }) => fact);
    const words = tellFacts(facts, { ...speaker, supposed });
    return words ? speaker.say(supposed ? 'supposing' : 'soFar', { facts: words }) : [];
  });
  return lines.join(' ') || undefined;
}

function wordsOf({ kind, step, isCounting }: HintMove, speaker: Speaker): MoveWords {
  const { say } = speaker;
  const { reason } = step;
  if (isCounting) return tellCounting(step, speaker);
  if (kind === 'suppose') return { title: whatIf(step, speaker), text: say('pencilIn') };
  const title = kind === 'link' ? linkOf(step, speaker) : factOf(step, speaker);
  if (reason.pattern !== 'suppose') return { title, text: tellPattern(reason, step, speaker) };
  return reason.clash
    ? { title: say('so', { fact: title }), text: tellClash(reason.clash, step, speaker) }
    : { title, text: say('tooLong') };
}

/** `texts` are the compiled `reasons` and `steps`. */
export function toReasonMessages(
  texts: Record<ReasonKey, unknown>,
  lang: string,
  terms: Terms,
): ReasonMessages & MoveMessages {
  const speakerOf = (history: readonly Turn[], nameOf: NameOf): Speaker => ({
    history,
    nameOf,
    say: (key, details) => say(texts[key], lang, { ...terms, ...details }),
    either: (places) =>
      new Intl.ListFormat(lang, { type: 'disjunction' }).format(places.map(String)),
  });
  return {
    step(step, history, nameOf) {
      const speaker = speakerOf(history, (symbol) => nameOf(symbol));
      return { fact: factOf(step, speaker), reason: reasonOf(step, speaker) };
    },
    move(move, history, nameOf) {
      const speaker = speakerOf(history, nameOf);
      return { ...wordsOf(move, speaker), recalls: recallsOf(move, speaker) };
    },
  };
}
