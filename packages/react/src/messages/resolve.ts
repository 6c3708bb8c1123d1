import { compileOutline } from './compile';
import type { Scoring, SymbolKind, Texts } from './table';
import { mastermindTables } from './tables';
import { englishTerms } from './terms';
import { resolveTexts } from './texts';

export type { Texts };

const outline = compileOutline(mastermindTables);

/** The texts of Mastermind, the lock and the solver. It throws on a message that cannot be used. */
export function createTexts(given?: object, kind: SymbolKind = 'digits', scoring?: Scoring): Texts {
  return resolveTexts(given, { outline, terms: englishTerms, kind, scoring });
}
