import { toGuideMessages, type GuideCatalogue } from '../bug-buster/habits/messages';
import {
  toPlayMessages as toBugMessages,
  type CompleteBugBusterMessages,
  type PlayCatalogue as BugCatalogue,
} from '../bug-buster/messages';
import type { GardenHelpMessages } from '../bug-buster/help/messages';
import type { SafariCoachMessages, SafariMessages, SafariResultMessages } from '../safari/messages';
import type { GardenMessages } from '../bug-buster/tray/messages';
import { toCoachMessages, type CoachCatalogue, type ReviewMessages } from '../coach/messages';
import { toPlayMessages, type PlayCatalogue, type Variant } from '../mastermind/messages';
import type { HelpMessages, TableMessages } from '../mastermind/layout-messages';
import type {
  GridMessages,
  NotesMessages,
  RowMessages,
  SecretMessages,
} from '../peg-board/messages';
import { toReasonMessages, type MoveMessages } from './reasons/messages';
import type { ReasonCatalogue, StepCatalogue } from './reasons/speaker';
import type { LockMessages, PuzzleMessages } from '../mastermind/puzzle-messages';
import { toSolverMessages, type SolverCatalogue } from '../solver/messages';
import type { SymbolKind } from '../peg-board/terms';
import { messagesOf, type Catalogue, type Terms } from './catalogue';
import type {
  CommonCatalogue,
  LoadingMessages,
  SaveMessages,
  TrayMessages,
  TroubleMessages,
} from './common';
import type { CompiledLanguage } from './compile';

/** Every text of every game in one language. It is plain data, so it can be kept as JSON. */
export type Language = {
  common: CommonCatalogue;
  loading: LoadingMessages;
  saves: SaveMessages;
  table?: Partial<Catalogue<TableMessages>>;
  grid?: Partial<Catalogue<GridMessages>>;
  help?: Partial<Catalogue<HelpMessages>>;
  review?: Partial<Catalogue<ReviewMessages>>;
  tray?: Partial<TrayMessages>;
  trouble?: Partial<TroubleMessages>;
  terms: Record<SymbolKind, Terms>;
  mastermind: PlayCatalogue;
  row: Catalogue<RowMessages>;
  notes: Catalogue<NotesMessages>;
  secret: Catalogue<SecretMessages>;
  coach: CoachCatalogue;
  reasons: ReasonCatalogue;
  steps?: StepCatalogue;
  puzzle: Catalogue<PuzzleMessages>;
  lock?: Partial<Catalogue<LockMessages>>;
  solver: SolverCatalogue;
  bugBuster: BugCatalogue;
  guide: GuideCatalogue;
  safari: Catalogue<SafariMessages>;
  garden?: Partial<Catalogue<GardenMessages>>;
  gardenHelp?: Partial<Catalogue<GardenHelpMessages>>;
  safariResult?: Partial<Catalogue<SafariResultMessages>>;
  safariCoach?: Partial<Catalogue<SafariCoachMessages>>;
};

type WholeVariant = Variant & MoveMessages;

/** What a catalogue makes, which has the newer messages too. */
export type WholeMastermindMessages = WholeVariant & { variants: Record<SymbolKind, WholeVariant> };

export function mastermindMessagesOf(language: CompiledLanguage): WholeMastermindMessages {
  const { common, loading, saves, tray, trouble, mastermind, coach, reasons, steps, solver } =
    language;
  const { row, notes, secret, puzzle, lock, table, grid, help, review } = language;
  function variant(kind: SymbolKind): WholeVariant {
    const terms = language.terms[kind];
    const play = toPlayMessages(common, mastermind, kind, terms);
    return {
      ...loading,
      ...saves,
      ...tray,
      ...trouble,
      ...play,
      ...messagesOf<RowMessages & NotesMessages & SecretMessages & PuzzleMessages & LockMessages>(
        { ...row, ...notes, ...secret, ...puzzle, ...lock },
        common.lang,
        terms,
      ),
      ...messagesOf<TableMessages & GridMessages & HelpMessages & ReviewMessages>(
        { ...table, ...grid, ...help, ...review },
        common.lang,
        terms,
      ),
      ...toCoachMessages(coach, common.lang, terms),
      ...toReasonMessages({ ...reasons, ...steps }, common.lang, terms),
      ...toSolverMessages(solver, common.lang, play.shape, terms),
    };
  }
  const digits = variant('digits');
  return {
    ...digits,
    variants: { digits, letters: variant('letters'), symbols: variant('symbols') },
  };
}

export function bugBusterMessagesOf(language: CompiledLanguage): CompleteBugBusterMessages {
  const { common, loading, saves, tray, trouble, bugBuster, guide } = language;
  const { safari, garden, gardenHelp, safariResult, safariCoach } = language;
  return {
    ...loading,
    ...saves,
    ...tray,
    ...trouble,
    ...messagesOf<GardenMessages>(garden, common.lang),
    ...toBugMessages(common, bugBuster),
    ...toGuideMessages(guide, common.lang),
    ...messagesOf<SafariMessages & GardenHelpMessages & SafariResultMessages & SafariCoachMessages>(
      { ...safari, ...gardenHelp, ...safariResult, ...safariCoach },
      common.lang,
    ),
  };
}
