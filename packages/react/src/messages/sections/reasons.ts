import { needsCounting, partsOf } from '@games/core/internal';
import type { Turn } from '@games/core/mastermind';
import type { HintMove, Step } from '@games/core/solver';
import { compileEnglish } from '../compile';
import { MARKS, tellFacts } from '../reasons/facts';
import { tellClash, tellCounting, tellPattern } from '../reasons/patterns';
import { reasonsTable, sentenceTables } from '../reasons/sentences';
import type { NameOf, ReasonKey, Speaker } from '../reasons/speaker';
import type { Details, Section, TextsOf, Tools, With } from '../table';

/** A heading, one sentence, and the earlier facts that the move needs, if the board cannot show them. */
type MoveWords = { title: string; text: string; recalls?: string };

type Sentences = Record<ReasonKey, (details: Details) => string>;
type Texts = TextsOf<typeof reasonsTable> & Record<keyof typeof sentenceTables, Sentences>;

/** `nameOf` gives a symbol as it is shown. */
type Composed = {
  step: (
    step: Step,
    history: readonly Turn[],
    nameOf: (symbol: number) => string,
  ) => { fact: string; reason: string };
  move: (move: HintMove, history: readonly Turn[], nameOf: NameOf) => MoveWords;
};

export type ReasonMessages = With<TextsOf<typeof reasonsTable>, Composed>;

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

export function composeReasons(texts: Texts, { lang, list }: Tools): Composed {
  const sentences = { ...texts.reasons, ...texts.steps };
  function say(key: ReasonKey, details: Details = {}): string {
    const joined = Object.entries(details).map(([name, detail]) => [
      name,
      typeof detail === 'object' ? list(detail) : detail,
    ]);
    return sentences[key](Object.fromEntries(joined) as Details);
  }
  const either = (places: readonly number[]): string =>
    new Intl.ListFormat(lang, { type: 'disjunction' }).format(places.map(String));

  return {
    step(step, history, nameOf) {
      const speaker: Speaker = { history, say, either, nameOf: (symbol) => nameOf(symbol) };
      const [fact, reason] = [factOf(step, speaker), reasonOf(step, speaker)];
      return { fact, reason: texts.step?.(fact, reason) ?? reason };
    },
    move(move, history, nameOf) {
      const speaker = { history, say, either, nameOf };
      const { title, text } = wordsOf(move, speaker);
      return { title, text: texts.move?.(title, text) ?? text, recalls: recallsOf(move, speaker) };
    },
  };
}

export const reasonsSection: Section<ReasonMessages> = {
  english: compileEnglish(reasonsTable, sentenceTables),
  compose: composeReasons,
};
