import { toGuideMessages, type GuideCatalogue } from '../bug-buster/habits/messages';
import {
  toPlayMessages as toBugMessages,
  type CompleteBugBusterMessages,
  type PlayCatalogue as BugCatalogue,
} from '../bug-buster/messages';
import type { GardenHelpMessages } from '../bug-buster/help/messages';
import type { SafariMessages, SafariResultMessages } from '../bug-buster/safari/messages';
import type { GardenMessages } from '../bug-buster/tray/messages';
import {
  toCoachMessages,
  type CoachCatalogue,
  type ReviewMessages,
} from '../mastermind/coach/messages';
import {
  toPlayMessages,
  type CompleteMastermindMessages,
  type PlayCatalogue,
  type Variant,
} from '../mastermind/messages';
import type { HelpMessages, TableMessages } from '../mastermind/table/messages';
import type {
  GridMessages,
  NotesMessages,
  RowMessages,
  SecretMessages,
} from '../mastermind/parts/messages';
import { toReasonMessages, type ReasonCatalogue } from '../mastermind/coach/reasons';
import type { PuzzleMessages } from '../mastermind/puzzle/messages';
import { toSolverMessages, type SolverCatalogue } from '../mastermind/solver/messages';
import type { SymbolKind } from '../mastermind/terms';
import { compile, type Catalogue, type Terms } from '../shared/catalogue';
import type {
  CommonCatalogue,
  LoadingMessages,
  SaveMessages,
  TrayMessages,
  TroubleMessages,
} from '../shared/messages';
import * as english from './english';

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
  puzzle: Catalogue<PuzzleMessages>;
  solver: SolverCatalogue;
  bugBuster: BugCatalogue;
  guide: GuideCatalogue;
  safari: Catalogue<SafariMessages>;
  garden?: Partial<GardenMessages>;
  gardenHelp?: Partial<Catalogue<GardenHelpMessages>>;
  safariResult?: Partial<Catalogue<SafariResultMessages>>;
};

const takesDetails = (text: unknown): boolean => /\{\d\}/.test(JSON.stringify(text));

/** A text that a later release added, and this language lacks, is left in English. */
function complete(language: Language): Language {
  const sections = Object.entries(english).map(
    ([name, template]: [string, Record<string, unknown>]) => {
      const section: Record<string, unknown> = { ...template, ...language[name as keyof Language] };
      const wrong = Object.keys(template).find(
        (key) => takesDetails(section[key]) !== takesDetails(template[key]),
      );
      if (wrong)
        throw new TypeError(
          `${name}.${wrong} must use details as the English does: ${JSON.stringify(template[wrong])}`,
        );
      return [name, section];
    },
  );
  return Object.fromEntries(sections) as Language;
}

/** A language's catalogue, as the `messages` of Mastermind's components. */
export function toMastermindMessages(language: Language): CompleteMastermindMessages {
  const {
    common,
    loading,
    saves,
    tray,
    trouble,
    table,
    grid,
    help,
    review,
    terms,
    mastermind,
    row,
    notes,
    secret,
    coach,
    reasons,
    puzzle,
    solver,
  } = complete(language);
  function variant(kind: SymbolKind): Variant {
    const play = toPlayMessages(common, mastermind, kind, terms[kind]);
    return {
      ...loading,
      ...saves,
      ...tray,
      ...trouble,
      ...play,
      ...compile<RowMessages & NotesMessages & SecretMessages>(
        { ...row, ...notes, ...secret },
        common.lang,
        terms[kind],
      ),
      ...compile<Partial<TableMessages & GridMessages & HelpMessages & ReviewMessages>>(
        { ...table, ...grid, ...help, ...review } as object,
        common.lang,
        terms[kind],
      ),
      ...toCoachMessages(coach, common.lang, terms[kind]),
      ...toReasonMessages(reasons, common.lang, terms[kind]),
      ...compile<PuzzleMessages>(puzzle, common.lang, terms[kind]),
      ...toSolverMessages(solver, common.lang, play.shape),
    };
  }
  const digits = variant('digits');
  return {
    ...digits,
    variants: { digits, letters: variant('letters'), symbols: variant('symbols') },
  };
}

/** A language's catalogue, as the `messages` of Bug Buster's components. */
export function toBugBusterMessages(language: Language): CompleteBugBusterMessages {
  const whole = complete(language);
  const { common, loading, saves, tray, trouble, bugBuster, guide, safari } = whole;
  return {
    ...loading,
    ...saves,
    ...tray,
    ...trouble,
    ...toBugMessages(common, bugBuster),
    ...toGuideMessages(guide, common.lang),
    ...compile<SafariMessages>(safari, common.lang),
    ...whole.garden,
    ...compile<GardenHelpMessages & SafariResultMessages>(
      {
        ...english.gardenHelp,
        ...whole.gardenHelp,
        ...english.safariResult,
        ...whole.safariResult,
      },
      common.lang,
    ),
  };
}
