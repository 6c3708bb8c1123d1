// A catalogue as the `messages` of a game, which can also be read and called with no game.
import { bugTermsOf } from './bug-terms';
import { composeBugBuster, type PlayMessages as BugMessages } from './sections/bug-buster';
import { composeCoach, type CoachMessages } from './sections/coach';
import type { GardenMessages } from './sections/garden';
import type { GardenHelpMessages } from './sections/garden-help';
import { composeGuide, type GuideMessages } from './sections/guide';
import type { HelpMessages } from './sections/help';
import type { LayoutMessages } from './sections/layout';
import type { LoadingMessages } from './sections/loading';
import type { NotesMessages } from './sections/notes';
import { composePlay, type PlayMessages } from './sections/play';
import type { PuzzleMessages } from './sections/puzzle';
import { composeReasons, type ReasonMessages } from './sections/reasons';
import type { ReviewMessages } from './sections/review';
import type { RowMessages } from './sections/row';
import type { SafariMessages } from './sections/safari';
import type { SafariCoachMessages } from './sections/safari-coach';
import type { SafariResultMessages } from './sections/safari-result';
import type { SavesMessages } from './sections/saves';
import type { SecretMessages } from './sections/secret';
import { composeSolver, type SolverMessages } from './sections/solver';
import type { TrayMessages } from './sections/tray';
import type { TroubleMessages } from './sections/trouble';
import { composeVerdicts, type VerdictMessages } from './sections/verdicts';
import type { Catalogue, FromCatalogue, Overrides, Scoring, SymbolKind } from './table';
import { createTools } from './tools';

type Shared = LoadingMessages & TrayMessages & TroubleMessages & SavesMessages;

type MastermindSections = Shared &
  PlayMessages &
  RowMessages &
  LayoutMessages &
  HelpMessages &
  NotesMessages &
  SecretMessages &
  CoachMessages &
  VerdictMessages &
  ReviewMessages &
  ReasonMessages &
  PuzzleMessages &
  SolverMessages;

type BugBusterSections = Shared &
  BugMessages &
  GuideMessages &
  GardenMessages &
  GardenHelpMessages &
  SafariMessages &
  SafariResultMessages &
  SafariCoachMessages;

// An editor shows these by name, where it would spell out every table of an intersection.
type Mastermind = { [Key in keyof MastermindSections]: MastermindSections[Key] };
type BugBuster = { [Key in keyof BugBusterSections]: BugBusterSections[Key] };

/** Any of Mastermind's messages, each as plain text or as a function of its details. */
export type MastermindMessages = Overrides<Mastermind>;

/** Any of Bug Buster's messages, each as plain text or as a function of its details. */
export type BugBusterMessages = Overrides<BugBuster>;

/** Every message. They speak of digits, and `variants` has the same for letters, colours and other symbols. */
export type CompleteMastermindMessages = Mastermind &
  Partial<FromCatalogue> & { variants: Record<SymbolKind, Mastermind> };

/** Every message. */
export type CompleteBugBusterMessages = BugBuster & Partial<FromCatalogue>;

export function mastermindMessagesOf(catalogue: Catalogue): CompleteMastermindMessages {
  function wordedFor(kind: SymbolKind): Mastermind {
    const scoring: Scoring = kind === 'colors' ? 'pins' : 'counts';
    const tools = { ...createTools(catalogue.lang, catalogue.terms, kind), scoring };
    const all = catalogue.texts(tools);
    // A catalogue has every text, since compiling fills its gaps with English.
    const texts = all as never;
    const play = composePlay(texts, tools);
    // The reasons' sentences are not messages.
    const messages = Object.entries(all).filter(
      ([, text]) => typeof text !== 'object' || Array.isArray(text),
    );
    return {
      ...(Object.fromEntries(messages) as Mastermind),
      ...play,
      ...composeCoach(texts),
      ...composeVerdicts(texts, texts),
      ...composeReasons(texts, tools),
      ...composeSolver(texts, play.shape),
    };
  }
  const digits = wordedFor('digits');
  const variants = {
    digits,
    letters: wordedFor('letters'),
    symbols: wordedFor('symbols'),
    colors: wordedFor('colors'),
  };
  const messages = { ...digits, variants };
  return { ...messages, catalogue: { ...catalogue, messages } };
}

export function bugBusterMessagesOf(catalogue: Catalogue): CompleteBugBusterMessages {
  const tools = createTools(catalogue.lang);
  // The bug's name is one of the texts, and the rest are worded with it.
  const texts = catalogue.texts({ ...tools, ...bugTermsOf(catalogue.texts(tools)) });
  const messages = {
    ...(texts as BugBuster),
    ...composeBugBuster(texts as never),
    ...composeGuide(texts as never),
  };
  return { ...messages, catalogue: { ...catalogue, messages } };
}
